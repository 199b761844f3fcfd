import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureDistances } from "../puzzles/klotski/solver/distances.ts";
import { Layouts } from "../puzzles/klotski/solver/layouts.ts";
import { seeded, shuffle } from "../puzzles/random.ts";
import { LEVELS } from "../puzzles/registry/levels.ts";
import { ROOT } from "../server/paths.ts";

// Picks two years of easy daily boards. No build runs this, and it is kept to show how easy.json was made. That file
// must not change, because links name a board by its date.

const DAYS = 730;
/** In moves. The other daily boards take at least eight, so none of them is picked. */
const PARS = [5, 6, 7];

const mirror = (text: string) => text.replace(/[^/]+/g, (row) => [...row].reverse().join(""));
const levels = new Set(LEVELS.flatMap(({ board }) => [board, mirror(board)]));

const candidates = [1, 2, 3, 4].flatMap((lying) => {
  const layouts = new Layouts({ lying, standing: 5 - lying, soldiers: 4 });
  const pars = [...measureDistances(layouts, "moves")];
  return pars.flatMap((par, index) => (PARS.includes(par) ? layouts.write(layouts.at(index)) : []));
});
shuffle(candidates, seeded(2027));

const boards = new Set<string>();
for (const text of candidates) {
  if (boards.size < DAYS && !levels.has(text) && !boards.has(mirror(text))) boards.add(text);
}

writeFileSync(
  process.argv[2] ?? join(ROOT, "src/puzzles/klotski/easy.json"),
  `${JSON.stringify([...boards], null, 2)}\n`,
);
