import { join } from "node:path";
import { createKlotskiSolver } from "../puzzles/klotski/solver/index.ts";
import { createNumberSolver } from "../puzzles/numbers/solver/index.ts";
import { toTiles } from "../puzzles/numbers/tiles.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
import type { PuzzleSolver } from "../puzzles/solver.ts";
import { noCache } from "../puzzles/table-cache.ts";
import { diskCache } from "./table-cache.ts";

export type Engines = Record<PuzzleKind, PuzzleSolver>;

/** Both puzzles' solvers, running on the calling thread. */
export function createEngines(dataDir?: string): Engines {
  const tiles = createNumberSolver(dataDir ? diskCache(join(dataDir, "tables")) : noCache, () => performance.now());
  return {
    klotski: createKlotskiSolver(),
    numbers: {
      prepare: (board) => tiles.prepare(board),
      solve(board, { budgetMs }) {
        const found = tiles.solve(board, toTiles(board), budgetMs);
        return found && { text: found.path, length: found.path.length, optimal: found.optimal };
      },
    },
  };
}
