import type { Direction } from "./direction.ts";

type Nothing = object;
/** The boards that a text could mean, in canonical text, for the person to choose from. */
type Choice = { boards: string[] };

/** Every reason the rules and readers can give, with the facts that its sentence needs. */
export interface ProblemFacts {
  // Sliding
  edge: { piece: string; direction: Direction };
  wall: { piece: string; direction: Direction };
  blocked: { piece: string; direction: Direction; by: string };
  stuck: { piece: string };
  emptyCell: { cell: string };
  wallCell: { cell: string };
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
  noWayToGoal: Nothing;
  noMap: Nothing;
  noSuchHall: { text: string; last: number };
  noSuchDoor: { text: string };
  noneFound: Nothing;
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
  severalBoards: Choice;
  gapAnywhere: Choice & { row: number };
  /** `cause` is what is wrong if the line is a row, and the boards are what the text means without it. */
  rowOrCaption: Choice & { text: string; cause: Problem };
  notSquare: { count: number };
  tileCount: { count: number; expected: number };
  // A start and its goal
  trayTooLarge: { width: number; height: number; most: number };
  tooManyPieces: { count: number; most: number };
  unevenRow: { grid: "start" | "goal"; row: number; length: number; expected: number };
  notAPiece: { grid: "start" | "goal"; text: string; row: number };
  splitPiece: { text: string; cell: string };
  goalSize: { start: string; goal: string };
  goalWalls: { cell: string };
  unknownInGoal: { text: string; cell: string };
  goalShape: { text: string; cell: string };
  tooManyInGoal: { text: string; count: number };
  noPieces: Nothing;
  noGoal: Nothing;
  noGaps: Nothing;
  // Editing
  badTray: { most: number };
  noRoomFor: { piece: string; cell: string };
  cutOff: { piece: string };
  cellTaken: { piece: string; cell: string };
  wantedByGoal: { piece: string; cell: string };
  noRoom: { shape: "C" | "H" | "V" | "S"; cell: string };
  /** `turned` is the board in canonical text, turned round, if it can be solved for the goal with the gap first. */
  oddPermutation: { a: number; b: number; turned?: string };
}

export type Problem = { [Code in keyof ProblemFacts]: { code: Code } & ProblemFacts[Code] }[keyof ProblemFacts];

export type Result<T, P = Problem> = { value: T; problem?: undefined } | { value?: undefined; problem: P };

/** The boards that a refused text could mean. Most problems offer none. */
export function boardsOffered(problem: Problem | undefined): string[] {
  return problem && "boards" in problem ? problem.boards : [];
}

/** Enough of someone's text to recognise it in a message. */
export function excerpt(text: string): string {
  const letters = [...text.slice(0, 80).replace(/[\p{Cc}\p{Cs}]/gu, " ")];
  return letters.length > 30 ? `${letters.slice(0, 30).join("")}…` : letters.join("");
}
