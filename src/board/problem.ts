import type { Direction } from "./direction.ts";
import type { NotationName } from "./notation-names.ts";

type Nothing = object;
/** One of the things that a text could mean, with the board in canonical text. */
type Meaning = { notation: NotationName; board: string };

/** Every reason the rules and readers can give, with the facts that its sentence needs. */
export interface ProblemFacts {
  // Sliding
  edge: { piece: string; direction: Direction };
  blocked: { piece: string; direction: Direction; by: string };
  stuck: { piece: string };
  emptyCell: { cell: string };
  outOfReach: { piece: string; cell: string };
  noTile: { direction: Direction };
  noSuchCell: { cell: string };
  // Playing
  nothingToUndo: Nothing;
  nothingToRedo: Nothing;
  alreadyWon: Nothing;
  movesAfterWin: { number: number };
  tooManySteps: { limit: number };
  noSolution: Nothing;
  solverBusy: Nothing;
  noHelp: Nothing;
  noHint: Nothing;
  timeUp: Nothing;
  roundUnderWay: Nothing;
  badLength: { least: number; most: number };
  // Move text and commands
  badMove: { text: string; example: string };
  inMove: { number: number; text: string; cause: Problem };
  gapMoves: { text: string; cause: Problem };
  emptyCommand: Nothing;
  unknownCommand: { text: string; example: string };
  noSuchPiece: { text: string };
  noSuchRow: { row: number; rows: number };
  noSuchColumn: { text: string; last: string };
  // Board text
  noBoard: Nothing;
  alreadySolved: Nothing;
  badBoard: { text: string };
  rowCount: { rows: number };
  rowLength: { row: number; length: number; expected: number };
  badSymbol: { text: string; row: number };
  brokenPiece: { shape: "C" | "H" | "V"; cell: string };
  caoCaoCount: { count: number };
  tooFewGaps: { count: number };
  badSize: { text: string };
  badTile: { text: string; row: number; highest: number };
  repeatedTile: { tile: number; row: number; missing: number };
  oddShape: { text: string; row: number; cells: number };
  badCode: { text: string };
  shortCode: { text: string };
  halfPiece: { text: string; row: number };
  unplacedGap: { row: number };
  otherSize: { stated: string; found: string };
  otherProgram: Nothing;
  twoReadings: { first: Meaning; second: Meaning };
  notSquare: { count: number };
  tileCount: { count: number; expected: number };
  noRoom: { shape: "C" | "H" | "V" | "S"; cell: string };
  /** `turned` is the board in canonical text, turned round, if it can be solved for the goal with the gap first. */
  oddPermutation: { a: number; b: number; turned?: string };
}

export type Problem = { [Code in keyof ProblemFacts]: { code: Code } & ProblemFacts[Code] }[keyof ProblemFacts];

export type Result<T, P = Problem> = { value: T; problem?: undefined } | { value?: undefined; problem: P };

/** Enough of someone's text to recognise it in a message. */
export function excerpt(text: string): string {
  const letters = [...text.slice(0, 80).replace(/[\p{Cc}\p{Cs}]/gu, " ")];
  return letters.length > 30 ? `${letters.slice(0, 30).join("")}…` : letters.join("");
}
