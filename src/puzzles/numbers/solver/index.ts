import type { TableCache } from "../../table-cache.ts";
import { isSolvable, type Size, sizeName } from "../tiles.ts";
import { Beam } from "./beam.ts";
import { createGrid, flipCell, flipTiles, spell } from "./grid.ts";
import { PatternGuide, PlainGuide } from "./guides.ts";
import { createLookup, LOOKUP_CELLS } from "./lookup.ts";
import { loadPatterns } from "./patterns.ts";
import { lastCorner } from "./placement.ts";
import { type Kit, type Outcome, Search } from "./search.ts";

export interface NumberSolution {
  /** One letter, U, D, L or R, a step: the way the tile goes. */
  path: string;
  /** True only when no shorter path can exist. */
  optimal: boolean;
  /** Boards generated, by all the searches together. */
  nodes: number;
}

export interface NumberSolver {
  /** Builds or loads the tables that this size needs. `solve` does so too, and never counts it against its budget. */
  prepare(size: Size): void;
  /** Takes the tiles in reading order, with 0 for the gap. Gives undefined if the board has no solution. */
  solve(size: Size, tiles: readonly number[], budgetMs: number): NumberSolution | undefined;
}

/** A wide board is solved flipped, so that a size and its transpose share their tables. */
function upright({ width, height }: Size): Size {
  return { width: Math.min(width, height), height: Math.max(width, height) };
}

function bySize<T>(make: (size: Size) => T): (size: Size) => T {
  const made = new Map<string, T>();
  return (size) => {
    const value = made.get(sizeName(size)) ?? make(size);
    made.set(sizeName(size), value);
    return value;
  };
}

export function createNumberSolver(cache: TableCache, now: () => number): NumberSolver {
  let sharedBeam: Beam | undefined;
  const beam = (): Beam => {
    sharedBeam ??= new Beam();
    return sharedBeam;
  };
  const lookupFor = bySize((size) => createLookup(size, cache));
  const kitFor = bySize((size): Kit => {
    const grid = createGrid(size);
    const patterns = loadPatterns(grid, cache, (words) => new Int32Array(words));
    const guide = patterns ? new PatternGuide(grid, patterns) : new PlainGuide(grid);
    if (grid.cells > LOOKUP_CELLS) beam();
    return { grid, patterns, guide, lookup: lookupFor(lastCorner(size)) };
  });

  function solveUpright(size: Size, tiles: Uint8Array, budgetMs: number): Outcome {
    const kit = kitFor(size);
    if (tiles.length <= LOOKUP_CELLS) return { trail: kit.lookup(tiles), optimal: true, nodes: 0 };
    const deadline = now() + budgetMs;
    return new Search(kit, beam(), tiles, now).run(deadline);
  }

  return {
    prepare(size) {
      kitFor(upright(size));
    },

    solve(size, tiles, budgetMs) {
      if (!isSolvable(size, tiles)) return undefined;
      const tall = upright(size);
      const flipped = size.width > size.height;
      const start = Uint8Array.from(tiles);
      const { trail, optimal, nodes } = solveUpright(tall, flipped ? flipTiles(size, start) : start, budgetMs);
      const cells = flipped ? trail.map((cell) => flipCell(tall, cell)) : trail;
      return { path: spell(size.width, tiles.indexOf(0), cells), optimal, nodes };
    },
  };
}
