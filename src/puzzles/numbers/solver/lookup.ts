import type { Size } from "../../../board/board.ts";
import { sizeName } from "../../../board/cells.ts";
import type { TableCache } from "../../table-cache.ts";
import { solvedTiles } from "../tiles.ts";
import { bitCount, factorial } from "./counting.ts";
import { exitsWithin, type Trail } from "./grid.ts";

/** Gives a shortest solution of a solvable board. */
export type Lookup = (tiles: Uint8Array) => Trail;

/** Finds every board's distance by breadth-first search. A solution steps to ever nearer boards. */
export function createLookup(size: Size, cache: TableCache): Lookup {
  const exits = exitsWithin(size, 0, 0);
  const depths = cache(`numbers-${sizeName(size)}-all-v1`, () => buildDepths(size, exits));
  return (start) => {
    const tiles = start.slice();
    const trail: Trail = [];
    let gap = tiles.indexOf(0);
    for (let depth = depths[rank(tiles)]; depth > 1; depth--) {
      for (const cell of exits.subarray(gap * 4, gap * 4 + 4)) {
        slide(tiles, cell, gap);
        if (depths[rank(tiles)] === depth - 1) {
          trail.push(cell);
          gap = cell;
          break;
        }
        slide(tiles, gap, cell);
      }
    }
    return trail;
  };
}

function slide(tiles: Uint8Array, from: number, to: number): void {
  tiles[to] = tiles[from];
  tiles[from] = 0;
}

/** The board's place among all orderings of its tiles. */
function rank(tiles: Uint8Array): number {
  let place = 0;
  let used = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    const tile = tiles[cell];
    place = place * (tiles.length - cell) + tile - bitCount(used & ((1 << tile) - 1));
    used |= 1 << tile;
  }
  return place;
}

/** One more than each board's distance, by rank; zero if it has no solution. */
function buildDepths(size: Size, exits: Int8Array): Uint8Array {
  const tiles = Uint8Array.from(solvedTiles(size));
  const cells = tiles.length;
  const depths = new Uint8Array(factorial(cells));
  const queue = new Uint8Array((depths.length / 2) * cells);
  depths[rank(tiles)] = 1;
  queue.set(tiles);
  for (let head = 0, tail = cells; head < tail; head += cells) {
    let gap = 0;
    for (let cell = 0; cell < cells; cell++) {
      tiles[cell] = queue[head + cell];
      if (tiles[cell] === 0) gap = cell;
    }
    const depth = depths[rank(tiles)];
    for (let slot = gap * 4; slot < gap * 4 + 4 && exits[slot] >= 0; slot++) {
      slide(tiles, exits[slot], gap);
      const place = rank(tiles);
      if (depths[place] === 0) {
        depths[place] = depth + 1;
        queue.set(tiles, tail);
        tail += cells;
      }
      slide(tiles, gap, exits[slot]);
    }
  }
  return depths;
}
