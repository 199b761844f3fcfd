import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createSolverOfBlocks } from "../puzzles/klotski/solvers.ts";
import { LEVELS } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { ifFound } from "../puzzles/solver.ts";
import { ROOT } from "../server/paths.ts";

// Writes every level's par, so that level select and scores need no search.

const solver = createSolverOfBlocks(() => performance.now());
const pars = LEVELS.map(({ slug, board }) => {
  const solution = ifFound(solver.solve(openBoard(board).board, { unit: "moves", budgetMs: 60_000 }));
  if (!solution?.optimal) throw new Error(`The level ${slug} has no solution that is proved shortest.`);
  return [slug, solution.length];
});
writeFileSync(join(ROOT, "src/puzzles/klotski/pars.json"), `${JSON.stringify(Object.fromEntries(pars), null, 2)}\n`);
console.log(`Wrote the par of ${pars.length} levels.`);
