import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon } from "../../src/board/goal.ts";
import { measureDistances, UNSOLVABLE } from "../../src/puzzles/klotski/solver/distances.ts";
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { Layouts } from "../../src/puzzles/klotski/solver/layouts.ts";
import { intoMoves, readMoves } from "../../src/puzzles/moves.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { CLASSIC_LEVELS, PIECE_SETS } from "../support/piece-sets.ts";
import { solveKlotski } from "../support/plain.ts";
import { NO_WAY_OUT, PUBLISHED } from "./published-lengths.ts";

const solver = createKlotskiSolver();

/** Solves a board, replays the solution through the game's rules, and gives the length that the game counts. */
function replayedLength(text, unit) {
  const { puzzle, board } = openBoard(text);
  const solution = solver.solve(board, { unit, budgetMs: 0 });
  if (!solution) return undefined;
  const steps = readMoves(puzzle, board, solution.text).value.flat();
  expect(isWon(advance(board, steps))).toBe(true);
  const length = unit === "steps" ? steps.length : intoMoves(puzzle, steps).length;
  expect(solution.length).toBe(length);
  return length;
}

test.each(["moves", "steps"])("every named layout takes its published number of %s", (unit) => {
  for (const [slug, lengths] of Object.entries(PUBLISHED)) {
    const { board } = CLASSIC_LEVELS.find((level) => level.slug === slug);
    expect(replayedLength(board, unit), slug).toBe(lengths[unit === "moves" ? 0 : 1]);
  }
  expect(replayedLength(NO_WAY_OUT, unit)).toBeUndefined();
});

test("every level's par is what the solver finds (after adding a level: npm run pars)", () => {
  for (const { slug, board, par } of CLASSIC_LEVELS) expect(par, slug).toBe(replayedLength(board, "moves"));
});

test("the ten-piece sets have the published numbers of layouts", () => {
  const solvable = (lying, unit) =>
    measureDistances(new Layouts({ lying, standing: 5 - lying, soldiers: 4 }), unit).filter(
      (distance) => distance !== UNSOLVABLE,
    );
  const total = (count) => [0, 1, 2, 3, 4, 5].reduce((sum, lying) => sum + count(lying), 0);
  const count = (lying) => new Layouts({ lying, standing: 5 - lying, soldiers: 4 }).count;
  expect([total(count), total((lying) => solvable(lying, "moves").length)]).toEqual([363_480, 267_115]);
  const hardest = (unit) => solvable(1, unit).reduce((a, b) => Math.max(a, b));
  expect([count(1), solvable(1, "moves").length, hardest("moves"), hardest("steps")]).toEqual([
    65_880, 53_954, 93, 126,
  ]);
});

test("203 piece sets hold 29,334,498 layouts", () => {
  const counts = PIECE_SETS.map((set) => new Layouts(set).count).filter(Boolean);
  expect([counts.length, counts.reduce((a, b) => a + b)]).toEqual([203, 29_334_498]);
});

test("agrees with a plain search on random boards of many piece sets", () => {
  const random = seeded(4);
  // Every fourth set, less those too large for the plain search to be quick.
  const sets = PIECE_SETS.filter((_, i) => i % 4 === 0)
    .map((set) => new Layouts(set))
    .filter(({ count }) => count && count < 60_000);
  expect(sets.length).toBeGreaterThan(20);
  sets.forEach((layouts, i) => {
    const board = layouts.write(layouts.at(Math.floor(random() * layouts.count)));
    const unit = i % 2 ? "moves" : "steps";
    expect(replayedLength(board, unit), board).toBe(solveKlotski(board, unit)?.length);
  });
});
