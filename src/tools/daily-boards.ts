import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureDistances } from "../puzzles/klotski/solver/distances.ts";
import { Layouts } from "../puzzles/klotski/solver/layouts.ts";
import { seeded, shuffle } from "../puzzles/random.ts";
import { LEVELS } from "../puzzles/registry/levels.ts";
import { ROOT } from "../server/paths.ts";

// Picks five years of daily boards. No build runs this, and it is kept to show how daily.json was made. That file must
// not change, because links name a board by its date.

const WEEKS = 261;
/** The least and the most moves, from Monday to Sunday. */
const PARS = [
  [8, 12],
  [14, 18],
  [20, 26],
  [28, 36],
  [38, 48],
  [50, 62],
  [64, 85],
];

const random = seeded(2026);
const mirror = (text: string) =>
  text
    .split("/")
    .map((row) => [...row].reverse().join(""))
    .join("/");

const candidates = [1, 2, 3, 4].flatMap((lying) => {
  const layouts = new Layouts({ lying, standing: 5 - lying, soldiers: 4 });
  return [...measureDistances(layouts, "moves")].map((par, index) => ({ par, text: layouts.write(layouts.at(index)) }));
});
shuffle(candidates, random);

const taken = new Set(LEVELS.map(({ board }) => board));
const weekdays = PARS.map(([least, most]) => {
  const boards: string[] = [];
  for (const { par, text } of candidates) {
    if (boards.length === WEEKS) break;
    if (par < least || par > most || taken.has(text) || taken.has(mirror(text))) continue;
    taken.add(text);
    boards.push(text);
  }
  return boards;
});

writeFileSync(
  process.argv[2] ?? join(ROOT, "src/puzzles/klotski/daily.json"),
  `${JSON.stringify(weekdays, null, 2)}\n`,
);
