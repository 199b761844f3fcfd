import type { NotationName } from "../../board/notation-names.ts";

const names: Record<NotationName, string> = {
  link: "a link",
  level: "a level’s name",
  shapes: "rows of C, H, V and S",
  names: "the characters’ names",
  halves: "generals drawn with ^ v < >",
  kinds: "a symbol for each kind of piece",
  pieces: "a symbol for each piece",
  commonCode: "a common code",
  withGoal: "a start and its goal",
  tileRows: "rows of numbers",
  tileList: "a list of numbers",
};

export const notations = {
  names,
  readAs: (notation: NotationName): string => `Read as ${names[notation]}.`,
  choose: "Which board do you mean?",
  chooseFor: (line: number): string => `Which board do you mean at line ${line}?`,
  choice: (number: number): string => `Board ${number}`,
  useChoice: "Use this board",
  playTurned: "Play it turned round",
};
