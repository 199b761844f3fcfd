import { type Board, type Cell, cellsOf, isWall, pieceAt, type Size } from "./board.ts";
import type { Problem } from "./problem.ts";

export function columnName(x: number): string {
  return String.fromCharCode(97 + x);
}

export function cellName({ x, y }: Cell): string {
  return columnName(x) + (y + 1);
}

/** Reads "b4". Whether the cell is in a given tray is for the caller to check. */
export function readCell(name: string): Cell | undefined {
  const match = /^([a-z])(\d\d?)$/.exec(name);
  return match ? { x: match[1].charCodeAt(0) - 97, y: +match[2] - 1 } : undefined;
}

/** Why there is nothing to move on a cell that holds no piece. */
export function noPieceOn(board: Board, cell: Cell): Problem {
  return { code: isWall(board, cell) ? "wallCell" : "emptyCell", cell: cellName(cell) };
}

export const GAP = -1;
export const WALL = -2;

/** What is on each cell, row by row: a piece's index, `GAP` or `WALL`. */
export function grid(board: Board): number[][] {
  const rows: number[][] = [];
  for (let y = 0; y < board.height; y++) {
    rows.push([]);
    for (let x = 0; x < board.width; x++) rows[y].push(GAP);
  }
  for (const { x, y } of board.walls ?? []) rows[y][x] = WALL;
  board.pieces.forEach((piece, index) => {
    for (const { x, y } of cellsOf(piece)) rows[y][x] = index;
  });
  return rows;
}

/** In reading order. */
export function allCells({ width, height }: Size): Cell[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

/** Every cell that is not a wall. */
export function floorOf(board: Board): Cell[] {
  return allCells(board).filter((cell) => !isWall(board, cell));
}

export function gaps(board: Board): Cell[] {
  return floorOf(board).filter((cell) => pieceAt(board, cell) < 0);
}

/** "4x3", width first. */
export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}
