import type { Piece } from "../../../board/board.ts";
import { DIRECTIONS } from "../../../board/direction.ts";

// A set of cells is 20 bits: bit y * 4 + x is the cell in row y, column x.

export const ALL_CELLS = 0xfffff;
const LEFT_COLUMN = 0x11111;
const RIGHT_COLUMN = 0x88888;
const TOP_ROW = 0xf;
const BOTTOM_ROW = 0xf0000;

/** The cells that each large shape covers from the top-left corner. */
export const CAO_CAO = 0b110011;
export const LYING = 0b11;
export const STANDING = 0b10001;
/** Cao Cao on b4, c4, b5 and c5. */
export const AT_GATE: number = CAO_CAO << 13;

export function maskOf({ x, y, w, h }: Piece): number {
  const row = w === 2 ? LYING : 1;
  return (h === 2 ? row | (row << 4) : row) << (y * 4 + x);
}

/** The cells moved one step, in the order of DIRECTIONS; 0 if any would leave the tray. */
export function stepped(cells: number, direction: number): number {
  if (direction === 0) return cells & TOP_ROW ? 0 : cells >> 4;
  if (direction === 1) return cells & BOTTOM_ROW ? 0 : cells << 4;
  if (direction === 2) return cells & LEFT_COLUMN ? 0 : cells >> 1;
  return cells & RIGHT_COLUMN ? 0 : cells << 1;
}

/** Every cell that touches one of these. */
export function around(cells: number): number {
  return ((cells >> 4) | (cells << 4) | ((cells & ~LEFT_COLUMN) >> 1) | ((cells & ~RIGHT_COLUMN) << 1)) & ALL_CELLS;
}

export function firstCell(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

export function countCells(cells: number): number {
  let count = 0;
  for (let left = cells; left; left &= left - 1) count++;
  return count;
}

/** A shortest path, as direction letters, for a piece that can get from one place to another through `open` cells. */
export function pathBetween(from: number, to: number, open: number): string {
  const places = [from];
  const paths = [""];
  for (let i = 0; places[i] !== to; i++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = stepped(places[i], direction);
      if (!next || next & ~open || places.includes(next)) continue;
      places.push(next);
      paths.push(paths[i] + DIRECTIONS[direction]);
    }
  }
  return paths[places.indexOf(to)];
}
