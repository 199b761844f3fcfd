import type { Puzzle } from "../puzzle.ts";
import { klotskiRules } from "./rules.ts";
import { EXAMPLE_MOVE, fromRows, shortcoming, splitMoves, writeBoard } from "./text.ts";

export const klotski: Puzzle = {
  ...klotskiRules,
  kind: "klotski",
  parUnit: "moves",
  parUpFront: true,
  exampleMove: EXAMPLE_MOVE,
  fromRows,
  shortcoming,
  writeBoard,
  writeLinkBoard: (board) => writeBoard(board).replaceAll("/", "-").replaceAll(".", "0"),
  splitMoves,
  joinMoves: (moves) => moves.join(" "),
  writeLinkMoves: (moves) => moves.replaceAll(" ", "-"),
  impossibility: () => undefined,
};
