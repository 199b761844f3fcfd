import type { Board } from "../../board/board.ts";
import type { Puzzle } from "../puzzle.ts";
import { readWithGoal } from "./blocks/reading.ts";
import { letteredShortcoming, readLettered, writeLettered } from "./blocks/text.ts";
import { klotskiEditor } from "./editor.ts";
import { ALL_LEVELS } from "./levels.ts";
import { KLOTSKI_NOTATIONS } from "./notations/index.ts";
import { klotskiRules } from "./rules.ts";
import { award } from "./score.ts";
import { EXAMPLE_MOVE, fromRows, GENERALS, hasUsualPieces, shortcoming, splitMoves, writeBoard } from "./text.ts";

const splitRows = (text: string): string[][] => text.split("/").map((row) => [...row]);

const write = (board: Board): string => (board.lettered ? writeLettered(board) : writeBoard(board));

/** Chat apps cut a link at a dot, a hash or a space, so it has only letters, digits and hyphens. */
const LINK_SYMBOLS: Record<string, string> = { "/": "-", " ": "-", ".": "0", "#": "1" };

/** Every sliding-block puzzle. The classic tray with the classic goal is the one case that has a text of its own. */
export const klotski: Puzzle = {
  ...klotskiRules,
  kind: "klotski",
  parUnit: "moves",
  parUpFront: true,
  hasMaps: true,
  exampleMove: EXAMPLE_MOVE,
  namedPieces: ["cao-cao", ...GENERALS],
  showpiece: "VCCV/VCCV/VHHV/VSSV/S..S",
  levels: ALL_LEVELS,
  award,
  editor: klotskiEditor,
  notations: KLOTSKI_NOTATIONS,
  readWithGoal,
  hasUsualPieces,
  readCanonical: (text) => readLettered(text) ?? fromRows(splitRows(text)).value,
  fromRows,
  toRows: (board) => splitRows(write(board).replace(" to ", "//")),
  shortcoming: (board) => (board.lettered ? letteredShortcoming(board) : shortcoming(board)),
  writeBoard: write,
  writeLinkBoard: (board) => write(board).replace(/[/ .#]/g, (symbol) => LINK_SYMBOLS[symbol]),
  splitMoves,
  joinMoves: (moves) => moves.join(" "),
  writeLinkMoves: (moves) => moves.replaceAll(" ", "-"),
  impossibility: () => undefined,
};
