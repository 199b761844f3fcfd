import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createKlotskiSolver } from "../puzzles/klotski/solver/index.ts";
import { LEVELS } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { ROOT } from "../server/paths.ts";

// Writes every level's par, so that level select and scores need no search.

const solver = createKlotskiSolver();
const pars = LEVELS.map(({ slug, board }) => {
  const solution = solver.solve(openBoard(board).board, { unit: "moves", budgetMs: 0 });
  if (!solution) throw new Error(`The level ${slug} has no solution.`);
  return [slug, solution.length];
});
writeFileSync(join(ROOT, "src/puzzles/klotski/pars.json"), `${JSON.stringify(Object.fromEntries(pars), null, 2)}\n`);
console.log(`Wrote the par of ${pars.length} levels.`);
