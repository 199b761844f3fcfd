// The number puzzle's solver. It always has some solution in hand, and spends its time budget on making that shorter
// and on proving that it is shortest.
//
// A board of up to 9 cells is answered from a table of every position (lookup.ts). A larger one goes to search.ts,
// which takes turns between three methods until the best solution meets the lower bound or the time is up:
//
// 1. placement.ts solves a row or a column at a time, as people do. That gives a long first solution at once.
// 2. beam.ts finds shorter ones by beam search. It ranks boards with a heuristic (guide.ts): pattern-guide.ts for sizes
//    that have pattern tables, and plain-guide.ts for the rest.
// 3. prover.ts raises the lower bound by iterative-deepening A*. packed-prover.ts is a faster form for up to 16 cells.
//
// The pattern tables (additive pattern databases) serve both 2 and 3. patterns.ts chooses and loads a size's tables,
// pattern-table.ts builds and reads one, and pattern-space.ts numbers its entries. grid.ts holds the board's geometry,
// and counting.ts the bit counts and permutation ranks. This file prepares all that once for each size.

import type { Size } from "../../../board/board.ts";
import { sizeName } from "../../../board/cells.ts";
import { LOOKUP_CELLS, type PuzzleSolver } from "../../solver.ts";
import type { TableCache } from "../../table-cache.ts";
import { measureByMethod } from "../measure.ts";
import { numberStages } from "../stages.ts";
import { isSolvable, toTiles } from "../tiles.ts";
import { Beam } from "./beam.ts";
import { createGrid, flipCell, flipTiles, type Grid, writePath } from "./grid.ts";
import { createLookup } from "./lookup.ts";
import { PACKED_CELLS, PackedProver, packPatterns } from "./packed-prover.ts";
import { PatternGuide } from "./pattern-guide.ts";
import { loadPatterns, type Patterns } from "./patterns.ts";
import { lastCorner } from "./placement.ts";
import { PLAIN_WEIGHTS, PlainGuide } from "./plain-guide.ts";
import { PatternProver, PlainProver } from "./prover.ts";
import { Search, type SearchResult, type SearchTools } from "./search.ts";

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

function proversFor(grid: Grid, patterns: Patterns | undefined): SearchTools["createProver"] {
  if (!patterns) return (tiles) => new PlainProver(grid, tiles);
  if (grid.cells > PACKED_CELLS) return (tiles) => new PatternProver(grid, tiles, patterns);
  const packed = packPatterns(grid, patterns);
  return (tiles) => new PackedProver(grid, tiles, packed);
}

export function createNumberSolver(cache: TableCache, now: () => number): NumberSolver {
  // Only eight sizes have tables, so keeping every size that is asked for takes a bounded amount of memory.
  const lookupFor = bySize((size) => createLookup(size, cache));
  const toolsFor = bySize((size): SearchTools => {
    const grid = createGrid(size);
    const patterns = loadPatterns(grid, cache);
    const guide = patterns ? new PatternGuide(grid, patterns) : new PlainGuide(grid, PLAIN_WEIGHTS);
    return { grid, guide, lookup: lookupFor(lastCorner(size)), createProver: proversFor(grid, patterns) };
  });
  let beam: Beam | undefined;

  function solveUpright(size: Size, tiles: Uint8Array, budgetMs: number): SearchResult {
    const tools = toolsFor(size);
    if (tiles.length <= LOOKUP_CELLS) return { trail: tools.lookup(tiles), optimal: true, nodes: 0 };
    beam ??= new Beam();
    return new Search(tools, beam, tiles, now, Math.max(budgetMs || 0, 0)).run();
  }

  return {
    prepare(size) {
      toolsFor(upright(size));
    },

    solve(size, tiles, budgetMs) {
      if (!isSolvable(size, tiles)) return undefined;
      const tall = upright(size);
      const flipped = size.width > size.height;
      const start = Uint8Array.from(tiles);
      const { trail, optimal, nodes } = solveUpright(tall, flipped ? flipTiles(size, start) : start, budgetMs);
      const cells = flipped ? trail.map((cell) => flipCell(tall, cell)) : trail;
      return { path: writePath(size.width, tiles.indexOf(0), cells), optimal, nodes };
    },
  };
}

/** The same solver behind the interface that every puzzle shares. */
export function createBoardSolver(cache: TableCache, now: () => number): PuzzleSolver {
  const solver = createNumberSolver(cache, now);
  return {
    stages: (board, options) => (isSolvable(board, toTiles(board)) ? numberStages(board, options) : []),
    measure: measureByMethod,
    prepare: (board) => solver.prepare(board),
    solve(board, { budgetMs }) {
      const found = solver.solve(board, toTiles(board), budgetMs);
      return found && { text: found.path, length: found.path.length, optimal: found.optimal };
    },
  };
}
