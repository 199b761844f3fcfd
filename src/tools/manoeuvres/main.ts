import { klotski } from "../../puzzles/klotski/index.ts";
import { MANOEUVRES, type Pattern } from "../../puzzles/klotski/manoeuvres.ts";
import { type Move, runsIn } from "../../puzzles/klotski/seen-moves.ts";
import { createKlotskiSolver } from "../../puzzles/klotski/solver/index.ts";
import { openBoard } from "../../puzzles/registry/puzzles.ts";
import { ifFound } from "../../puzzles/solver.ts";
import { exercisesFor, type Solved, wholeBoards } from "./boards.ts";
import { CANDIDATES } from "./candidates.ts";
import { watch } from "./ways.ts";

// Finds what the Klotski course should teach, and boards to teach it with.
//
//   npm run manoeuvres          counts each candidate pattern in one shortest solution of every level
//   npm run manoeuvres ring     lists boards for exercises on that manoeuvre
//   npm run manoeuvres 25       lists whole boards of that par which yield to the taught thinking

function solveLevels(): Solved[] {
  const solver = createKlotskiSolver();
  return klotski.levels.flatMap(({ slug, board: text }) => {
    const { board } = openBoard(text);
    const solution = ifFound(solver.solve(board, { unit: "moves", budgetMs: 0 }));
    return solution ? [{ slug, moves: watch(board, solution.text) }] : [];
  });
}

function printCounts(solutions: Solved[]): void {
  const total = solutions.reduce((sum, { moves }) => sum + moves.length, 0);
  const row = (name: string, patterns: Pattern[]) => {
    const covered = solutions.map(
      ({ moves }) => new Set<Move>(patterns.flatMap((pattern) => [...runsIn(moves, pattern)].flat())).size,
    );
    const share = (100 * covered.reduce((sum, count) => sum + count)) / total;
    console.log(
      `${name.padEnd(44)}${String(covered.filter(Boolean).length).padStart(7)}${share.toFixed(1).padStart(7)}%`,
    );
  };
  console.log(`${`${solutions.length} levels, ${total} moves`.padEnd(44)} levels   moves`);
  for (const [name, pattern] of Object.entries(CANDIDATES)) row(name, [pattern]);
  row("any that is taught", Object.values(MANOEUVRES));
}

const [asked] = process.argv.slice(2);
if (!asked) printCounts(solveLevels());
else if (Object.hasOwn(CANDIDATES, asked))
  for (const line of exercisesFor(CANDIDATES[asked], solveLevels())) console.log(line);
else if (/^[1-9]\d*$/.test(asked)) for (const line of wholeBoards(Number(asked))) console.log(line);
else {
  console.error(`Give a par, or one of these: ${Object.keys(MANOEUVRES).join(", ")}.`);
  process.exitCode = 1;
}
