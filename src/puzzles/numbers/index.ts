import type { Deals, Puzzle } from "../puzzle.ts";
import { numberEditor } from "./editor.ts";
import { NUMBER_NOTATIONS } from "./notations.ts";
import { numberRules } from "./rules.ts";
import { EXAMPLE_MOVE, fromRows, splitMoves, toRows, writeBoard } from "./text.ts";
import {
  deal,
  fromGapFirst,
  fromTiles,
  isSolvable,
  LARGEST_SIDE,
  readSize,
  SMALLEST_SIDE,
  solvedTiles,
  toTiles,
} from "./tiles.ts";

export const numbers: Puzzle & { deals: Deals } = {
  ...numberRules,
  kind: "numbers",
  parUnit: "steps",
  parUpFront: false,
  exampleMove: EXAMPLE_MOVE,
  namedPieces: [],
  showpiece: "1 2 3 4/5 6 11 7/9 10 0 8/13 14 15 12",
  levels: [],
  progress: (board) => ({
    done: board.pieces.filter((piece) => numberRules.isHome(board, piece)).length,
    most: board.pieces.length,
  }),
  deals: {
    smallestSide: SMALLEST_SIDE,
    largestSide: LARGEST_SIDE,
    readSize,
    solved: (size) => fromTiles(size, solvedTiles(size)),
    deal,
  },
  editor: numberEditor,
  notations: NUMBER_NOTATIONS,
  fromGapFirst,
  oppositeMoves: (moves) => moves.map(numberRules.reverseMove),
  readCanonical: (text) => fromRows(text.split("/").map((row) => row.split(" "))).value,
  fromRows,
  toRows,
  shortcoming: () => undefined,
  writeBoard,
  writeLinkBoard: (board) => writeBoard(board).replaceAll("/", "-").replaceAll(" ", "."),
  splitMoves,
  joinMoves: (moves) => moves.join(""),
  writeLinkMoves: (moves) => moves.replaceAll(" ", ""),
  impossibility(board) {
    if (isSolvable(board, toTiles(board))) return undefined;
    const other = fromGapFirst(board);
    const turned = isSolvable(other, toTiles(other)) ? writeBoard(other) : undefined;
    return { code: "oddPermutation", a: board.pieces.length - 1, b: board.pieces.length, turned };
  },
};
