import type { Size } from "../../board/board.ts";
import type { Place } from "./instructions.ts";
import { cellDistance, exitsWithin } from "./solver/grid.ts";

/**
 * Whether a step walks a tile as the lessons say, leaving the held tiles alone. Either the tile slides nearer to its
 * cell, or the gap goes the short way round to a side where the tile must go. Such a walk need not be the shortest.
 */
export function walksTile(
  size: Size,
  held: readonly Place[],
  [tile, end]: Place,
  before: readonly number[],
  after: readonly number[],
): boolean {
  const at = before.indexOf(tile);
  const isNearer = (cell: number) => cellDistance(size.width, cell, end) < cellDistance(size.width, at, end);
  if (after[at] !== tile) return isNearer(after.indexOf(tile));

  const exits = exitsWithin(size, 0, 0);
  const closed = new Set([-1, at, ...held.map(([, cell]) => cell)]);
  const beside = (cell: number) => [...exits.subarray(4 * cell, 4 * cell + 4)].filter((next) => !closed.has(next));
  return beside(at)
    .filter(isNearer)
    .some((side) => {
      const steps = new Map([[side, 0]]);
      for (const [cell, count] of steps) for (const next of beside(cell)) steps.set(next, steps.get(next) ?? count + 1);
      const [from, to] = [before, after].map((tiles) => steps.get(tiles.indexOf(0)) ?? Number.POSITIVE_INFINITY);
      return to < from;
    });
}
