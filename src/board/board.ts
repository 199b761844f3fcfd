import { type Direction, OPPOSITE } from "./direction.ts";
import type { Result } from "./problem.ts";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A rectangle in the tray, placed by its top-left cell. */
export interface Piece extends Cell {
  readonly w: number;
  readonly h: number;
  /** "cao-cao", "soldier-2" or "7": the catalogues turn it into words. */
  readonly name: string;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A piece of this shape in this place. With a name, it must be that very piece. */
export type Wanted = Omit<Piece, "name"> & { readonly name?: string };

/** Where some pieces must be, and which cells must be empty. */
export interface Goal {
  readonly pieces: readonly Wanted[];
  readonly gaps: readonly Cell[];
  /** Set on the goal of the whole puzzle. An exercise, or a stage that the coach sets, asks for less. */
  readonly whole?: true;
}

/** An opening in the bottom rim, counted in cells from the left, and the name of the piece that leaves by it. */
export interface Exit {
  readonly x: number;
  readonly width: number;
  readonly piece: string;
}

/** A tray with its pieces, its goal and its exit. The rules need nothing else to judge a move or a win. */
export interface Board extends Size {
  /** A piece's index here is its identity, and never changes during a game. */
  readonly pieces: readonly Piece[];
  readonly goal: Goal;
  readonly exit?: Exit;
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

export function covers(piece: Omit<Piece, "name">, { x, y }: Cell): boolean {
  return x >= piece.x && x < piece.x + piece.w && y >= piece.y && y < piece.y + piece.h;
}

export function inTray(board: Board, { x, y }: Cell): boolean {
  return x >= 0 && y >= 0 && x < board.width && y < board.height;
}

export function lastCell(piece: Omit<Piece, "name">): Cell {
  return { x: piece.x + piece.w - 1, y: piece.y + piece.h - 1 };
}

/** The index of the piece on a cell, or -1 for a gap. */
export function pieceAt(board: Board, cell: Cell): number {
  return board.pieces.findIndex((piece) => covers(piece, cell));
}

export function overlap(a: Piece, b: Piece): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Moves a piece by one cell. In both puzzles it must stay inside the tray and may enter only free cells. */
export function slide(board: Board, step: Step): Result<Board> {
  const { direction } = step;
  const moved = shifted(board.pieces[step.piece], direction);
  if (!inTray(board, moved) || !inTray(board, lastCell(moved))) {
    return { problem: { code: "edge", piece: moved.name, direction } };
  }
  const obstacle = board.pieces.find((other, index) => index !== step.piece && overlap(other, moved));
  if (obstacle) return { problem: { code: "blocked", piece: moved.name, direction, by: obstacle.name } };
  return { value: advance(board, [step]) };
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

/** Writes where each piece stands, as two digits a piece. Unlike board text, this tells identical pieces apart. */
export function writePlaces(board: Board): string {
  return board.pieces.map(({ x, y }) => `${x}${y}`).join("");
}

export function withPlaces(board: Board, places: string): Board {
  return { ...board, pieces: board.pieces.map((piece, i) => ({ ...piece, x: +places[2 * i], y: +places[2 * i + 1] })) };
}
