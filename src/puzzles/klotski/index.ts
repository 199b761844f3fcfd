import type { Puzzle } from "../puzzle.ts";
import { klotskiEditor } from "./editor.ts";
import { NAMED_LEVELS, OPENINGS } from "./levels.ts";
import { KLOTSKI_NOTATIONS } from "./notations/index.ts";
import { klotskiRules } from "./rules.ts";
import { award } from "./score.ts";
import { EXAMPLE_MOVE, fromRows, GENERALS, hasUsualPieces, shortcoming, splitMoves, writeBoard } from "./text.ts";

const splitRows = (text: string): string[][] => text.split("/").map((row) => [...row]);

export const klotski: Puzzle = {
  ...klotskiRules,
  kind: "klotski",
  parUnit: "moves",
  parUpFront: true,
  exampleMove: EXAMPLE_MOVE,
  namedPieces: ["cao-cao", ...GENERALS],
  showpiece: "VCCV/VCCV/VHHV/VSSV/S..S",
  levels: [...NAMED_LEVELS, ...OPENINGS],
  award,
  editor: klotskiEditor,
  notations: KLOTSKI_NOTATIONS,
  hasUsualPieces,
  readCanonical: (text) => fromRows(splitRows(text)).value,
  fromRows,
  toRows: (board) => splitRows(writeBoard(board)),
  shortcoming,
  writeBoard,
  writeLinkBoard: (board) => writeBoard(board).replaceAll("/", "-").replaceAll(".", "0"),
  splitMoves,
  joinMoves: (moves) => moves.join(" "),
  writeLinkMoves: (moves) => moves.replaceAll(" ", "-"),
  impossibility: () => undefined,
};
