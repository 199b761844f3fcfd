import { type Direction, OPPOSITE } from "./direction.ts";
import type { Result } from "./problem.ts";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A piece's shape: a rectangle, unless it lists its cells. */
export interface Form {
  readonly w: number;
  readonly h: number;
  /** In reading order, counted from the first of them. So a cell in a lower row may have a negative `x`. */
  readonly cells?: readonly Cell[];
}

/** A shape in the tray, placed by its first cell in reading order. */
export interface Placed extends Form, Cell {}

export interface Piece extends Placed {
  /** "cao-cao", "soldier-2", "7" or "A-2x2": the catalogues turn it into words. */
  readonly name: string;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A piece of this shape in this place. With a name, it must be that very piece. */
export interface Wanted extends Placed {
  readonly name?: string;
  /** Where any lettered piece of this shape will do, the name of one of them. */
  readonly like?: string;
}

/** Where some pieces must be, and which cells must be empty. */
export interface Goal {
  readonly pieces: readonly Wanted[];
  readonly gaps: readonly Cell[];
  /** Set on the goal of the whole puzzle. An exercise, or a stage that the coach sets, asks for less. */
  readonly whole?: true;
}

/** An opening in one side of the rim, counted in cells from the left or the top. */
export interface Exit {
  readonly side: Direction;
  readonly from: number;
  readonly length: number;
}

/** A tray with its pieces, its goal and its exit. The rules need nothing else to judge a move or a win. */
export interface Board extends Size {
  /** A piece's index here is its identity, and never changes during a game. */
  readonly pieces: readonly Piece[];
  readonly goal: Goal;
  readonly exit?: Exit;
  readonly walls?: readonly Cell[];
  /** Set on any block puzzle but the classic one. Its pieces are known by letters, and its text holds its goal. */
  readonly lettered?: true;
}

export interface Step {
  readonly piece: number;
  readonly direction: Direction;
}

export const OFFSET: Record<Direction, Cell> = {
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
};

export function shifted<T extends Cell>(cell: T, direction: Direction): T {
  return { ...cell, x: cell.x + OFFSET[direction].x, y: cell.y + OFFSET[direction].y };
}

/** In reading order. */
export function cellsOf({ x, y, w, h, cells }: Placed): Cell[] {
  if (cells) return cells.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
  const all: Cell[] = [];
  for (let i = 0; i < w * h; i++) all.push({ x: x + (i % w), y: y + Math.floor(i / w) });
  return all;
}

/** The cell may be a point between whole numbers, as a pointer's is. */
export function covers(piece: Placed, { x, y }: Cell): boolean {
  if (piece.cells) return includes(piece.cells, { x: Math.floor(x - piece.x), y: Math.floor(y - piece.y) });
  return x >= piece.x && x < piece.x + piece.w && y >= piece.y && y < piece.y + piece.h;
}

export function includes(cells: readonly Cell[], { x, y }: Cell): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

export function inTray({ width, height }: Size, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isWall({ walls = [] }: Pick<Board, "walls">, cell: Cell): boolean {
  return includes(walls, cell);
}

/** Whether a piece would lie wholly on the tray's floor, if no other were there. */
export function fitsTray(board: Board, piece: Placed): boolean {
  return cellsOf(piece).every((cell) => inTray(board, cell) && !isWall(board, cell));
}

export function lastCell(piece: Placed): Cell {
  return cellsOf(piece).at(-1) ?? piece;
}

/** The index of the piece on a cell, or -1 for a gap or a wall. */
export function pieceAt(board: Board, cell: Cell): number {
  return board.pieces.findIndex((piece) => covers(piece, cell));
}

export function overlap(a: Placed, b: Placed): boolean {
  return cellsOf(a).some((cell) => covers(b, cell));
}

export function sameForm(a: Form, b: Form): boolean {
  return a.w === b.w && a.h === b.h && JSON.stringify(a.cells) === JSON.stringify(b.cells);
}

/** Moves a piece by one cell. In every puzzle it must stay inside the tray and may enter only gaps. */
export function slide(board: Board, step: Step): Result<Board> {
  const { direction } = step;
  const moved = shifted(board.pieces[step.piece], direction);
  const cells = cellsOf(moved);
  const facts = { piece: moved.name, direction };
  if (!cells.every((cell) => inTray(board, cell))) return { problem: { code: "edge", ...facts } };
  if (cells.some((cell) => isWall(board, cell))) return { problem: { code: "wall", ...facts } };
  const obstacle = board.pieces.find((other, i) => i !== step.piece && cells.some((cell) => covers(other, cell)));
  return obstacle ? { problem: { code: "blocked", ...facts, by: obstacle.name } } : { value: advance(board, [step]) };
}

/** The board after steps that `slide` has already allowed. */
export function advance(board: Board, steps: readonly Step[]): Board {
  const pieces = [...board.pieces];
  for (const { piece, direction } of steps) pieces[piece] = shifted(pieces[piece], direction);
  return { ...board, pieces };
}

export function reversed(steps: readonly Step[]): Step[] {
  return steps.map(({ piece, direction }) => ({ piece, direction: OPPOSITE[direction] })).reverse();
}

/** After 9, a place's digits go on with letters. */
const PLACE_BASE = 36;

/** Writes where each piece stands, as two digits a piece. Unlike board text, this tells identical pieces apart. */
export function writePlaces(board: Board): string {
  return board.pieces.map(({ x, y }) => x.toString(PLACE_BASE) + y.toString(PLACE_BASE)).join("");
}

export function withPlaces(board: Board, places: string): Board {
  const digit = (i: number) => Number.parseInt(places[i], PLACE_BASE);
  return { ...board, pieces: board.pieces.map((piece, i) => ({ ...piece, x: digit(2 * i), y: digit(2 * i + 1) })) };
}
