import { createSolverOfBlocks } from "../klotski/solvers.ts";
import { createBoardSolver } from "../numbers/solver/index.ts";
import type { PuzzleSolver } from "../solver.ts";
import type { TableCache } from "../table-cache.ts";
import type { PuzzleKind } from "./kinds.ts";

export type PuzzleSolvers = Record<PuzzleKind, PuzzleSolver>;

/** Every puzzle's solver, running on the calling thread. `now` gives the time in milliseconds. */
export function createPuzzleSolvers(cache: TableCache, now: () => number): PuzzleSolvers {
  return { klotski: createSolverOfBlocks(now), numbers: createBoardSolver(cache, now) };
}
