import type { Puzzle } from "../puzzle.ts";
import { numberRules } from "./rules.ts";
import { EXAMPLE_MOVE, fromRows, splitMoves, writeBoard } from "./text.ts";
import { isSolvable, toTiles } from "./tiles.ts";

export const numbers: Puzzle = {
  ...numberRules,
  kind: "numbers",
  parUnit: "steps",
  parUpFront: false,
  exampleMove: EXAMPLE_MOVE,
  fromRows,
  shortcoming: () => undefined,
  writeBoard,
  writeLinkBoard: (board) => writeBoard(board).replaceAll("/", "-").replaceAll(" ", "."),
  splitMoves,
  joinMoves: (moves) => moves.join(""),
  writeLinkMoves: (moves) => moves.replaceAll(" ", ""),
  impossibility(board) {
    if (isSolvable(board, toTiles(board))) return undefined;
    return { code: "oddPermutation", a: board.pieces.length - 1, b: board.pieces.length };
  },
};
