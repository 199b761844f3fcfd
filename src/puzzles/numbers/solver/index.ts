import type { Size } from "../../../board/board.ts";
import { sizeName } from "../../../board/cells.ts";
import type { TableCache } from "../../table-cache.ts";
import { isSolvable } from "../tiles.ts";
import { Beam } from "./beam.ts";
import { createGrid, flipCell, flipTiles, type Grid, spell } from "./grid.ts";
import { createLookup, LOOKUP_CELLS } from "./lookup.ts";
import { PACKED_CELLS, PackedProver, packPatterns } from "./packed-prover.ts";
import { PatternGuide } from "./pattern-guide.ts";
import { loadPatterns, type Patterns } from "./patterns.ts";
import { lastCorner } from "./placement.ts";
import { PLAIN_WEIGHTS, PlainGuide } from "./plain-guide.ts";
import { PatternProver, PlainProver } from "./prover.ts";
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

function proversFor(grid: Grid, patterns: Patterns | undefined): Kit["createProver"] {
  if (!patterns) return (tiles) => new PlainProver(grid, tiles);
  if (grid.cells > PACKED_CELLS) return (tiles) => new PatternProver(grid, tiles, patterns);
  const packed = packPatterns(grid, patterns);
  return (tiles) => new PackedProver(grid, tiles, packed);
}

export function createNumberSolver(cache: TableCache, now: () => number): NumberSolver {
  // Only eight sizes have tables, so keeping every size that is asked for takes a bounded amount of memory.
  const lookupFor = bySize((size) => createLookup(size, cache));
  const kitFor = bySize((size): Kit => {
    const grid = createGrid(size);
    const patterns = loadPatterns(grid, cache);
    const guide = patterns ? new PatternGuide(grid, patterns) : new PlainGuide(grid, PLAIN_WEIGHTS);
    return { grid, guide, lookup: lookupFor(lastCorner(size)), createProver: proversFor(grid, patterns) };
  });
  let beam: Beam | undefined;

  function solveUpright(size: Size, tiles: Uint8Array, budgetMs: number): Outcome {
    const kit = kitFor(size);
    if (tiles.length <= LOOKUP_CELLS) return { trail: kit.lookup(tiles), optimal: true, nodes: 0 };
    beam ??= new Beam();
    return new Search(kit, beam, tiles, now, Math.max(budgetMs || 0, 0)).run();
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
