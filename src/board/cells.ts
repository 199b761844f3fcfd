import { type Board, type Cell, pieceAt, type Size } from "./board.ts";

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

/** The piece index on each cell, row by row; -1 is a gap. */
export function grid(board: Board): number[][] {
  const rows: number[][] = [];
  for (let y = 0; y < board.height; y++) {
    rows.push([]);
    for (let x = 0; x < board.width; x++) rows[y].push(-1);
  }
  board.pieces.forEach(({ x, y, w, h }, index) => {
    for (let i = 0; i < w * h; i++) rows[y + Math.floor(i / w)][x + (i % w)] = index;
  });
  return rows;
}

/** In reading order. */
export function allCells({ width, height }: Size): Cell[] {
  return Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
}

export function gaps(board: Board): Cell[] {
  return allCells(board).filter((cell) => pieceAt(board, cell) < 0);
}

/** "4x3", width first. */
export function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}
