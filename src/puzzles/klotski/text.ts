import type { Board, Exit, Form, Goal, Piece } from "../../board/board.ts";
import { cellName, grid } from "../../board/cells.ts";
import { excerpt, type Problem, type Result } from "../../board/problem.ts";
import { arrowsAsLetters } from "../arrows.ts";
import { MOVE_SEPARATORS } from "../puzzle.ts";

export const WIDTH = 4;
export const HEIGHT = 5;
export const EXAMPLE_MOVE = "b4DR";

export type Shape = "C" | "H" | "V" | "S";
export const SHAPES: Record<Shape, { w: number; h: number }> = {
  C: { w: 2, h: 2 },
  H: { w: 2, h: 1 },
  V: { w: 1, h: 2 },
  S: { w: 1, h: 1 },
};

/** Cao Cao must stand on b4, above the exit. */
const GOAL: Goal = { pieces: [{ x: 1, y: 3, ...SHAPES.C }], gaps: [], whole: true };
const EXIT: Exit = { side: "D", from: 1, length: 2 };

export const GENERALS: readonly string[] = [
  "guan-yu",
  "zhang-fei",
  "zhao-yun",
  "ma-chao",
  "huang-zhong",
  "wei-yan",
  "jiang-wei",
];

export function isShape(text: string): text is Shape {
  return Object.hasOwn(SHAPES, text);
}

export function shapeOf({ w, h }: Form): Shape {
  if (w === 2) return h === 2 ? "C" : "H";
  return h === 2 ? "V" : "S";
}

/** Pairs cells into pieces, without asking whether they make a playable board. */
export function fromRows(rows: string[][]): Result<Board> {
  if (rows.length !== HEIGHT) return { problem: { code: "rowCount", rows: rows.length } };
  for (const [y, row] of rows.entries()) {
    if (row.length !== WIDTH)
      return { problem: { code: "rowLength", row: y + 1, length: row.length, expected: WIDTH } };
    const odd = row.find((text) => text !== "." && !isShape(text));
    if (odd !== undefined) return { problem: { code: "badSymbol", text: excerpt(odd), row: y + 1 } };
  }
  const left = rows.map((row) => [...row]);
  const pieces: Piece[] = [];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const shape = left[y][x];
      if (!isShape(shape)) continue;
      const { w, h } = SHAPES[shape];
      for (let i = 0; i < w * h; i++) {
        const [row, column] = [y + Math.floor(i / w), x + (i % w)];
        if (shape !== "S" && left[row]?.[column] !== shape) {
          return { problem: { code: "brokenPiece", shape, cell: cellName({ x, y }) } };
        }
        left[row][column] = ".";
      }
      pieces.push({ x, y, w, h, name: "" });
    }
  }
  return { value: { width: WIDTH, height: HEIGHT, pieces: named(pieces), goal: GOAL, exit: EXIT } };
}

export function shortcoming({ pieces }: Board): Problem | undefined {
  const caoCaos = pieces.filter((piece) => shapeOf(piece) === "C").length;
  if (caoCaos !== 1) return { code: "caoCaoCount", count: caoCaos };
  const gaps = pieces.reduce((free, { w, h }) => free - w * h, WIDTH * HEIGHT);
  return gaps < 2 ? { code: "tooFewGaps", count: gaps } : undefined;
}

/** Whether the board has the ten pieces of every traditional layout: Cao Cao, five generals and four soldiers. */
export function hasUsualPieces({ pieces }: Board): boolean {
  const count = (cells: number) => pieces.filter(({ w, h }) => w * h === cells).length;
  return count(4) === 1 && count(2) === 5 && count(1) === 4;
}

/** Guan Yu is the first lying general, or else the first general; the rest follow in reading order. */
function named(pieces: Piece[]): Piece[] {
  const generals = pieces.filter(({ w, h }) => w * h === 2);
  const guanYu = generals.findIndex(({ w }) => w === 2);
  if (guanYu > 0) generals.unshift(...generals.splice(guanYu, 1));
  let soldiers = 0;
  return pieces.map((piece) => {
    const shape = shapeOf(piece);
    if (shape === "C") return { ...piece, name: "cao-cao" };
    if (shape === "S") return { ...piece, name: `soldier-${++soldiers}` };
    // Only an unfinished board in the editor can hold more generals than there are names.
    return { ...piece, name: GENERALS[generals.indexOf(piece) % GENERALS.length] };
  });
}

/** One move asks for the start's text several times, and boards never change. */
const written = new WeakMap<Board, string>();

export function writeBoard(board: Board): string {
  const text =
    written.get(board) ??
    grid(board)
      .map((row) => row.reduce((line, piece) => line + (piece < 0 ? "." : shapeOf(board.pieces[piece])), ""))
      .join("/");
  written.set(board, text);
  return text;
}

export function splitMoves(text: string): Result<string[]> {
  const words = arrowsAsLetters(text).toLowerCase().split(MOVE_SEPARATORS).filter(Boolean);
  const moves: string[] = [];
  for (let i = 0; i < words.length; i++) {
    let word = words[i];
    // "b4 d r" is one move, and "b4dc4l" is two.
    while (/^[udlr]+$/.test(words[i + 1] ?? "")) word += words[++i];
    for (const part of word.split(/(?=[a-z]\d)/)) {
      const match = /^([a-z]\d\d?)([udlr]+)$/.exec(part);
      if (!match) return { problem: { code: "badMove", text: excerpt(word), example: EXAMPLE_MOVE } };
      moves.push(match[1] + match[2].toUpperCase());
    }
  }
  return { value: moves };
}
