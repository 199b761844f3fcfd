import { describe, expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon } from "../../src/board/goal.ts";
import { readMoves } from "../../src/puzzles/moves.ts";
import { numbers } from "../../src/puzzles/numbers/index.ts";
import { createNumberSolver } from "../../src/puzzles/numbers/solver/index.ts";
import { deal, fromTiles, solvedTiles, toTiles } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { plainShortest, readTiles, scramble } from "../bench/plain-numbers.ts";
import { solveNumbers } from "../support/plain.ts";

const FOREVER = 1e9;
const SIZES = Array.from({ length: 81 }, (_, i) => ({ width: 2 + (i % 9), height: 2 + Math.floor(i / 9) }));

// From Korf, "Depth-first iterative-deepening" (1985), turned to put the gap last.
const KORF = [
  ["13 6 8 12/15 14 0 10/11 7 4 5/9 1 3 2", 57],
  ["10 5 1 0/15 9 13 14/2 8 4 7/6 12 11 3", 55],
  ["1 15 10 13/0 11 4 7/12 6 5 3/14 8 9 2", 59],
  ["10 7 12 13/3 15 14 8/0 2 5 1/9 6 4 11", 56],
  ["0 8 14 15/1 10 11 5/4 7 13 6/3 2 9 12", 56],
  ["3 12 0 6/11 14 5 8/1 10 13 4/7 15 9 2", 52],
  ["0 2 13 7/15 6 8 4/9 10 12 3/11 1 5 14", 52],
  ["9 6 15 2/11 7 3 10/14 12 0 8/13 1 5 4", 50],
  ["0 1 15 6/9 10 4 3/14 8 12 11/5 7 2 13", 46],
  ["15 14 4 11/2 10 13 12/6 9 1 0/7 8 5 3", 59],
] as const;
// One of the boards that need 80 steps (Korf and Schultze, 2005).
const HARDEST = readTiles("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
// It needs 95 steps (Korf and Felner, 2002).
const FELNER = readTiles("12 3 9 22 1/18 24 4 14 19/21 5 15 0 10/8 13 6 2 17/7 23 16 20 11");

const stored = new Map();
function cache(name, build) {
  if (!stored.has(name)) stored.set(name, build());
  return stored.get(name);
}

// The clock moves only when it is read, so that every run is the same.
let time = 0;
const now = () => {
  time += 0.02;
  return time;
};
const solver = createNumberSolver(cache, now);

/** Solves, and replays the answer through the game's rules, which also refuse any step after the win. */
function solve(size, tiles, budget) {
  const solution = solver.solve(size, tiles, budget);
  const board = fromTiles(size, tiles);
  const { value: moves, problem } = readMoves(numbers, board, solution.path);
  expect(problem).toBeUndefined();
  expect(isWon(moves.reduce((at, steps) => advance(at, steps), board))).toBe(true);
  expect(solution.path).not.toMatch(/UD|DU|LR|RL/);
  return { steps: solution.path.length, optimal: solution.optimal };
}

describe("fewest steps", () => {
  test.each(KORF)("Korf's %s takes %i", (text, steps) => {
    const { size, tiles } = readTiles(text);
    expect(solve(size, tiles, FOREVER)).toEqual({ steps, optimal: true });
  });

  test.each(["8 6 7/2 5 4/3 0 1", "6 4 7/8 5 0/3 2 1"])("the hardest 3×3, %s, takes 31 with no budget", (text) => {
    const { size, tiles } = readTiles(text);
    expect(solve(size, tiles, 0)).toEqual({ steps: 31, optimal: true });
  });

  test("small deals agree with a breadth-first search", () => {
    const random = seeded(1);
    for (const size of SIZES.filter(({ width, height }) => width * height <= 9)) {
      for (let i = 0; i < 3; i++) {
        const board = deal(size, random);
        const steps = solveNumbers(numbers.writeBoard(board)).length;
        expect(solve(size, toTiles(board), 0)).toEqual({ steps, optimal: true });
      }
    }
  });

  test("scrambles of the sizes with pattern tables agree with a plain IDA*", () => {
    const random = seeded(2);
    for (const size of SIZES.filter(({ width, height }) => width * height <= 16 || (width === 5 && height === 5))) {
      for (let i = 0; i < 6; i++) {
        const tiles = scramble(size, 40, random);
        expect(solve(size, tiles, FOREVER)).toEqual({ steps: plainShortest(size, tiles).steps, optimal: true });
      }
    }
  });

  test("a nearly solved board of any size is proved without using up the budget", () => {
    const random = seeded(3);
    for (const size of SIZES) {
      const tiles = scramble(size, 16, random);
      const started = time;
      expect(solve(size, tiles, 1000)).toEqual({ steps: plainShortest(size, tiles).steps, optimal: true });
      expect(time - started).toBeLessThan(20);
    }
  });
});

describe("every size", () => {
  test("a solved board needs nothing", () => {
    for (const size of SIZES)
      expect(solver.solve(size, solvedTiles(size), 0)).toMatchObject({ path: "", optimal: true });
  });

  test("two swapped tiles have no solution", () => {
    for (const size of SIZES) {
      const [first, second, ...rest] = solvedTiles(size);
      expect(solver.solve(size, [second, first, ...rest], FOREVER)).toBeUndefined();
    }
  });

  test.each([0, 20])("a deal is solved with a budget of %i", (budget) => {
    const random = seeded(4 + budget);
    for (const size of SIZES) {
      const started = time;
      solve(size, toTiles(deal(size, random)), budget);
      expect(time - started).toBeLessThan(budget + 5);
    }
  });
});

describe("out of time", () => {
  test("a hard 4×4 gets a good solution that is not called the fewest", () => {
    const { steps, optimal } = solve(HARDEST.size, HARDEST.tiles, 20);
    expect(optimal).toBe(false);
    expect(steps).toBeGreaterThanOrEqual(80);
    expect(steps).toBeLessThanOrEqual(86);
  });

  test("so does a 5×5", () => {
    const { steps, optimal } = solve(FELNER.size, FELNER.tiles, 100);
    expect(optimal).toBe(false);
    expect(steps).toBeLessThanOrEqual(103);
  });

  test("a 7×7 is solved far better than row by row, which takes about 700 steps", () => {
    const size = { width: 7, height: 7 };
    expect(solve(size, toTiles(deal(size, seeded(5))), 100).steps).toBeLessThan(380);
  });
});

test("tables are read back from the cache, wherever their bytes start", () => {
  const { size, tiles } = readTiles(KORF[0][0]);
  solver.prepare(size);
  const reloaded = createNumberSolver((name) => {
    const padded = new Uint8Array(stored.get(name).length + 8);
    padded.set(stored.get(name), 8);
    return padded.subarray(8);
  }, now);
  expect(reloaded.solve(size, tiles, FOREVER).path).toBe(solver.solve(size, tiles, FOREVER).path);
});
