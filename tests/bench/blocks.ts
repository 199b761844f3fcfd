import { readFileSync } from "node:fs";
import { readLettered } from "../../src/puzzles/klotski/blocks/text.ts";
import { createBlockSolver } from "../../src/puzzles/klotski/search/index.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { explore, fewest } from "../support/plain-blocks.ts";
import { report, timed } from "./report.ts";

const now = () => performance.now();
const OPTIONS = { unit: "moves", budgetMs: 30_000, mostBytes: 135_000_000 };

/** Our own, each with a million positions or so to search. */
const LARGE = [
  ["a 7×5 with three walls", "D##K##./HHBB.AA/H.EBGAA/.JE.G../IJ..CCF to .##.##./......./......./AA...../AA....."],
  ["a 6×6 with four walls", ".#...#/J.GB.#/.FBB../FFHHCC/#IAADD/#EAA#D to .#.AA#/...AA#/....../....../#...../#...#."],
  ["two that change places", ".GFIH../GGFIBBD/#C.IBB#/CCAAJE./..AAJEK to ......./....AA./#...AA#/..BB.../..BB..."],
];

/** `table` is a file of names and boards, with a tab between them and a heading above. */
export function benchBlocks({ blocks: table }) {
  const sample = LEVELS.find(({ slug }) => slug === "courtyard-60").board;
  const solve = (text) => createBlockSolver(now).solve(readLettered(text), OPTIONS);
  const ours = Math.min(...[1, 2, 3].map(() => timed(() => solve(sample))));
  const plain = timed(() => fewest(explore(sample)));
  report("Courtyard 60, fewest moves", `${ours.toFixed(1)} ms`, `${(plain / ours).toFixed(0)}× a plain search on text`);

  const shipped = LEVELS.flatMap(({ board }) => readLettered(board) ?? []);
  const coldHint = (board) => {
    const solver = createBlockSolver(now);
    return timed(() => solver.isQuick(board) && solver.cut(board, solver.solve(board, OPTIONS).text).next());
  };
  report(
    "slowest shipped table, hint and first stage",
    `${Math.max(...shipped.map(coldHint)).toFixed(0)} ms`,
    "target: 1,000 ms",
  );

  const listed =
    table &&
    readFileSync(table, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
  for (const [name, text] of listed ?? LARGE) {
    let found;
    const ms = timed(() => {
      found = solve(text);
    });
    report(
      name,
      `${ms.toFixed(0)} ms`,
      found?.text ? `${found.length} moves${found.optimal ? "" : ", not proved"}` : `${found ?? "no solution"}`,
    );
  }
}
