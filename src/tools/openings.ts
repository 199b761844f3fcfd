import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { NAMED_LEVELS } from "../puzzles/klotski/levels.ts";
import { measureDistances, UNSOLVABLE } from "../puzzles/klotski/solver/distances.ts";
import { Layouts, pieceSetOf } from "../puzzles/klotski/solver/layouts.ts";
import { seeded } from "../puzzles/random.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { ROOT } from "../server/paths.ts";

// Picks the numbered openings. For each one it takes the best-looking layout near the wanted par that is not close to
// another level. No build runs this: openings.json must not change, because scores and links name openings by number.

const COUNT = 352;
const [EASIEST, HARDEST] = [3, 124];
/** Maps a share of the openings to a share of the range of pars. It rises slowly at first. */
const climb = (share: number) => 0.15 * share + 0.85 * share ** 2;
/** No two levels are within this many moves of each other, or of each other's mirror image. */
const APART = 5;

const random = seeded(208);
const mirror = (text: string) =>
  text
    .split("/")
    .map((row) => [...row].reverse().join(""))
    .join("/");

const sets = [0, 1, 2, 3, 4, 5].map((lying) => {
  const layouts = new Layouts({ lying, standing: 5 - lying, soldiers: 4 });
  return { layouts, distances: measureDistances(layouts, "moves"), tooClose: new Set<number>(), used: 0 };
});

function keepClear(text: string): void {
  const boards = [text, mirror(text)].map((each) => openBoard(each).board);
  const { layouts, tooClose } = sets[pieceSetOf(boards[0]).lying];
  const depths = new Map(
    boards.map((board) => layouts.of(board)).map((each) => [layouts.index(each.arrangement, each.soldiers), 0]),
  );
  for (const [index, depth] of depths) {
    tooClose.add(index);
    const { arrangement, soldiers } = layouts.at(index);
    for (let i = depth < APART ? layouts.neighbours(arrangement, soldiers, "moves") : 0; i--; ) {
      const next = layouts.index(layouts.foundArrangement[i], layouts.foundSoldiers[i]);
      if (!depths.has(next)) depths.set(next, depth + 1);
    }
  }
}

/** Scores a board's looks. It favours symmetry, Cao Cao in the middle and far from the gate, and gaps side by side. */
function looks(text: string): number {
  const mirrored = mirror(text);
  const matching = [...text].filter((cell, i) => cell === mirrored[i]).length - 4;
  const caoCao = text.indexOf("C");
  return (
    (text === mirrored ? 20 : 0) +
    matching / 2 +
    (caoCao % 5 === 1 ? 2 : 0) -
    caoCao / 10 +
    (text.includes("..") ? 1 : 0)
  );
}

const candidates = sets.flatMap((set) =>
  [...set.distances].flatMap((par, index) => {
    if (par === UNSOLVABLE || par < EASIEST) return [];
    const text = set.layouts.write(set.layouts.at(index));
    return [{ set, index, par, text, merit: looks(text) + random() }];
  }),
);

for (const { board } of NAMED_LEVELS) keepClear(board);
const chosen: typeof candidates = [];
// Hardest first, since hard layouts are scarce.
for (let rung = COUNT - 1; rung >= 0; rung--) {
  const wanted = Math.round(EASIEST + (HARDEST - EASIEST) * climb(rung / (COUNT - 1)));
  const worth = ({ merit, par, set }: (typeof candidates)[number]) =>
    merit - 12 * Math.abs(par - wanted) - set.used / 8;
  const best = candidates
    .filter(({ par, set, index }) => Math.abs(par - wanted) < 20 && !set.tooClose.has(index))
    .reduce((a, b) => (worth(b) > worth(a) ? b : a));
  best.set.used++;
  keepClear(best.text);
  chosen.unshift(best);
}

const boards = chosen.sort((a, b) => a.par - b.par).map(({ text }) => text);
writeFileSync(
  process.argv[2] ?? join(ROOT, "src/puzzles/klotski/openings.json"),
  `${JSON.stringify(boards, null, 2)}\n`,
);
console.log(
  `By lying generals: ${sets.map(({ used }) => used).join(", ")}. Symmetric: ${boards.filter((text) => text === mirror(text)).length}.`,
);
