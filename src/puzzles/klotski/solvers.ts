import type { Board } from "../../board/board.ts";
import type { PuzzleSolver } from "../solver.ts";
import { createSurveyor } from "./map/index.ts";
import { createBlockSolver } from "./search/index.ts";
import { createKlotskiSolver } from "./solver/index.ts";

/** The classic tray with the classic goal has its tables, and every other block puzzle has the general search. */
export function createSolverOfBlocks(now: () => number): PuzzleSolver {
  const [classic, general] = [createKlotskiSolver(), createBlockSolver(now)];
  const solverFor = (board: Board) => (board.lettered ? general : classic);
  return {
    survey: createSurveyor(),
    deal: classic.deal,
    isQuick: (board) => !board.lettered || general.isQuick(board),
    prepare: (board, unit) => (board.lettered ? undefined : classic.prepare(board, unit)),
    solve: (board, options) => solverFor(board).solve(board, options),
    // A lettered board's stages are cut from a solution that its game keeps, since finding one may take seconds.
    stages: classic.stages,
    cut: (start, solution) => solverFor(start).cut?.(start, solution) ?? [],
  };
}
