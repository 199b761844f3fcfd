import { createSolver } from "../../src/solving/solver.ts";

let solver;

/** The tables take seconds to build, so a file's sites share one solver, and all files share a folder of tables. */
export function sharedSolver() {
  solver ??= createSolver(process.env.TEST_TABLES_DIR);
  return solver;
}

export async function closeSharedSolver() {
  await solver?.close();
  solver = undefined;
}
