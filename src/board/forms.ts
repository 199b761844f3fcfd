import { type Cell, cellsOf, type Form, includes, type Placed, type Size, shifted } from "./board.ts";
import { DIRECTIONS } from "./direction.ts";

// Shapes as sets of cells.

export const inReadingOrder = (a: Cell, b: Cell): number => a.y - b.y || a.x - b.x;

/** The smallest rectangle that holds these cells. */
export function boundsOf(cells: readonly Cell[]): Cell & Size {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The shape that covers just these cells. */
export function placedOn(cells: readonly Cell[]): Placed {
  const sorted = [...cells].sort(inReadingOrder);
  const [{ x, y }] = sorted;
  const { width: w, height: h } = boundsOf(cells);
  if (cells.length === w * h) return { x, y, w, h };
  return { x, y, w, h, cells: sorted.map((cell) => ({ x: cell.x - x, y: cell.y - y })) };
}

/** A shape's cells, counted from its first. */
export function offsetsOf(form: Form): Cell[] {
  return cellsOf({ ...form, x: 0, y: 0 });
}

export function areaOf({ w, h, cells }: Form): number {
  return cells?.length ?? w * h;
}

/** The cells that are joined to the first by their sides. */
export function joinedToFirst(cells: readonly Cell[]): Cell[] {
  const joined = cells.slice(0, 1);
  for (const cell of joined) {
    const beside = DIRECTIONS.map((direction) => shifted(cell, direction));
    joined.push(...beside.filter((next) => includes(cells, next) && !includes(joined, next)));
  }
  return joined;
}

/** The ways in which a tray can be its own image: from left to right, from top to bottom, and turned round. */
export function mirrorsOf({ width, height }: Size): ((cell: Cell) => Cell)[] {
  return [
    ({ x, y }) => ({ x: width - 1 - x, y }),
    ({ x, y }) => ({ x, y: height - 1 - y }),
    ({ x, y }) => ({ x: width - 1 - x, y: height - 1 - y }),
  ];
}
