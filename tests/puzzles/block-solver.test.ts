import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon, meets } from "../../src/board/goal.ts";
import { readLettered } from "../../src/puzzles/klotski/blocks/text.ts";
import { klotski } from "../../src/puzzles/klotski/index.ts";
import { COURTYARDS } from "../../src/puzzles/klotski/levels.ts";
import { stepsOf } from "../../src/puzzles/klotski/search/hops.ts";
import { createBlockSolver } from "../../src/puzzles/klotski/search/index.ts";
import { shortest } from "../../src/puzzles/klotski/search/shortest.ts";
import { keyOf, spaceOf } from "../../src/puzzles/klotski/search/space.ts";
import { tableOf } from "../../src/puzzles/klotski/search/table.ts";
import { intoMoves, possibleMoves, replayMoves } from "../../src/puzzles/moves.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { explore, fewest, neighbours, OPEN, PENNANT, randomPuzzle, VAST } from "../support/plain-blocks.ts";

const newSolver = () => createBlockSolver(() => 0);

/** The length of a solution, after checking that it wins and is as long as it says. */
function lengthOf(board, solution, unit) {
  if (!solution) return undefined;
  const steps = replayMoves(klotski, board, solution.text);
  expect(isWon(advance(board, steps))).toBe(true);
  expect(solution.length).toBe(unit === "steps" ? steps.length : intoMoves(klotski, steps).length);
  return solution.length;
}

// Published move counts. The puzzles are by Hardy, Diamond, Dudeney, Loyd, Conway, Dogon, Jim Lewis and Neil Bickford.
test.each([
  ["Pennant", PENNANT, 59, 83, 1398],
  ["Ma's Puzzle", "AAABB/CCDDB/EFFGG/EEHHH/..I.. to ...BB/...EB/...EE/...../.....", 23, 36, 110_804],
  ["A Lodging-House Difficulty", "C.P/DWB to ..B/..P", 17, 17, undefined],
  ["Moving Day", "CC..AA/CC..AA/DDEEBB/DDEEBB to ....BB/....BB/....AA/....AA", 17, 34, 300],
  ["L'Âne Rouge", "BAAC/BAAC/DEEF/DGHF/I..J to ..../..../..../.AA./.AA.", 81, 116, 25_955],
  ["Century", "BAAC/DAAE/DF.E/GF.H/IIJJ to ..../..../..../.AA./.AA.", 99, 131, 81_340],
  ["Century and a Half", "BAAC/DAAE/DF.E/GF.H/IIJJ to iijj/gf.h/df.e/dAAe/bAAc", 149, 206, 81_340],
  ["Super Century", "BCDE/BFAA/GFAA/GHHI/..JJ to ..../..../..../.AA./.AA.", 138, 179, 81_340],
  ["Quzzle", "AABB/AACD/..CD/EFFG/EHHI to ..AA/..AA/..../..../....", 84, 115, 888],
  ["Bickford's 4×4", "AAEB/FCEE/FDG./.DHI to ..../..../..../..AA", 131, 179, 9591],
])("%s has its published length, and the right number of positions", (_, text, moves, steps, positions) => {
  const board = readLettered(text);
  const solver = newSolver();
  const solve = (unit) => lengthOf(board, solver.solve(board, { unit, budgetMs: 1 }), unit);
  expect([solve("moves"), solve("steps")]).toEqual([moves, steps]);
  const table = tableOf(board, 200_000);
  expect([table.distances[0], positions && table.positions.size]).toEqual([moves, positions]);
});

test("random puzzles agree with a plain search, by search and by table, in moves and in steps", () => {
  const random = seeded(1);
  const seen = { solved: 0, long: 0, unsolvable: 0 };
  for (let i = 0; i < 400; i++) {
    const text = randomPuzzle(random);
    const inMoves = explore(text, "moves", 600);
    if (!inMoves) continue;
    const board = readLettered(text);
    const solver = newSolver();
    const solve = (unit) => lengthOf(board, solver.solve(board, { unit, budgetMs: 1 }), unit);
    const par = fewest(inMoves);
    expect([solve("moves"), solve("steps")], text).toEqual([par, fewest(explore(text, "steps"))]);
    expect([solver.isQuick(board), solve("moves"), tableOf(board, 600).positions.size], text).toEqual([
      true,
      par,
      inMoves.size,
    ]);
    if (!isWon(board) && par > 1)
      expect(possibleMoves(klotski, board).length, text).toBe(neighbours(text.split(" to ")[0]).length);
    seen[par === undefined ? "unsolvable" : par > 5 ? "long" : "solved"]++;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
});

test("trays of more than 64 cells agree with a plain search", () => {
  const random = seeded(2);
  let large = 0;
  for (let i = 0; i < 150; i++) {
    const text = randomPuzzle(random, 12);
    const positions = text.length > 170 && text.split(".").length < 200 && explore(text, "moves", 60);
    if (!positions) continue;
    const board = readLettered(text);
    expect(lengthOf(board, newSolver().solve(board, { unit: "moves", budgetMs: 1 })), text).toBe(fewest(positions));
    large++;
  }
  const snake = `${"AB".padEnd(12, ".")}/${Array(11)
    .fill(`${"#".repeat(10)}..`)
    .join("/")}`;
  const far = readLettered(`${snake} to ${snake.replace("AB", "..").replace(/\.\.$/, "BA")}`);
  const open = Array(12).fill(".".repeat(12)).join("/");
  const corners = readLettered(`${open.replace("..", "AB")} to ${open.replace(/\.\.$/, "BA")}`);
  expect(
    [far, corners].map((board) => lengthOf(board, newSolver().solve(board, { unit: "moves", budgetMs: 1 }))),
  ).toEqual([2, 2]);
  expect(large).toBeGreaterThan(0);
});

test("the piece that moved last carries on for free, by search and by table", () => {
  const start = readLettered("A../#B. to .../#.A");
  const board = advance(start, [{ piece: 0, direction: "R" }]);
  const [searching, tabled] = [newSolver(), newSolver()];
  tabled.isQuick(board);
  for (const solver of [searching, tabled]) {
    const length = (lastPiece) => solver.solve(board, { unit: "moves", budgetMs: 1, lastPiece }).length;
    expect([length(0), length(1), length(undefined)]).toEqual([0, 1, 1]);
  }
});

test("a puzzle that is too large gets a solution that is not proved, or no verdict at all", () => {
  const options = { unit: "moves", budgetMs: 1, mostBytes: 8_000_000 };
  const open = readLettered(OPEN);
  const found = newSolver().solve(open, options);
  expect([found.optimal, lengthOf(open, found) < 60]).toEqual([false, true]);
  expect(newSolver().solve(readLettered(VAST), options)).toBe("unknown");
  let time = 0;
  expect(createBlockSolver(() => time++).solve(readLettered(VAST), { unit: "moves", budgetMs: 20 })).toBe("unknown");
  expect(newSolver().isQuick(open)).toBe(false);
});

test("a goal that walls shut off is refused at once, however large the puzzle", () => {
  const solve = (text) => newSolver().solve(readLettered(text), { unit: "moves", budgetMs: 1, mostBytes: 1 });
  const withRow = (row) =>
    VAST.split(" to ")
      .map((grid, i) => `${grid}/${row}/${i ? "A....." : "......"}`)
      .join(" to ")
      .replace("AB###", ".B###");
  expect([solve(withRow("#####.")), solve(withRow("######"))]).toEqual(["unknown", undefined]);
});

const SHIPPED = LEVELS.flatMap(({ slug, board, par }) =>
  readLettered(board) ? { slug, par, board: readLettered(board) } : [],
);

test("every shipped block puzzle fits a table, has its par, and is cut into stages that add up to it", () => {
  const solver = newSolver();
  expect(SHIPPED).toHaveLength(65);
  for (let { slug, par, board } of SHIPPED) {
    expect(solver.isQuick(board), slug).toBe(true);
    const solution = solver.solve(board, { unit: "moves", budgetMs: 0 });
    expect(lengthOf(board, solution), slug).toBe(par);
    for (const { goal, text, length } of solver.cut(board, solution.text)) {
      expect(meets(board, goal), slug).toBe(false);
      board = advance(board, replayMoves(klotski, board, text));
      expect(meets(board, goal), slug).toBe(true);
      par -= length;
    }
    expect(par, slug).toBe(0);
  }
});

test("the Courtyards rise from 5 moves to 100, and bring in one new thing at a time", () => {
  const pars = COURTYARDS.flat().map(({ par }) => par);
  expect([pars.length, pars[0], pars.at(-1)]).toEqual([60, 5, 100]);
  expect(pars).toEqual(pars.toSorted((a, b) => a - b));
  const traits = [
    ({ exit, goal }) => !!exit || goal.pieces.length > 1,
    ({ walls }) => walls.length > 0,
    ({ pieces }) => pieces.some(({ w, h }) => w > 2 || h > 2),
    ({ pieces }) => pieces.some(({ cells }) => cells),
    ({ goal }) => goal.pieces.length === 2,
  ];
  for (const [i, has] of traits.entries()) {
    const holding = (levels) => levels.filter(({ board }) => has(readLettered(board))).length;
    expect([holding(COURTYARDS.slice(0, i).flat()), holding(COURTYARDS[i])]).toEqual([0, 10]);
  }
});

test("a search that must stop never claims more than it has shown", () => {
  const random = seeded(5);
  const kinds = new Set();
  for (const { board, par } of SHIPPED) {
    const space = spaceOf(board);
    let checks = Math.floor(random() * 8);
    const search = { space, start: keyOf(space, board), goal: board.goal.pieces, unit: "moves" };
    const outcome = shortest({ ...search, mustStop: () => checks-- === 0 });
    if (outcome.kind === "stopped") expect(outcome.least).toBeLessThanOrEqual(par);
    else expect([outcome.hops.length, isWon(advance(board, stepsOf(space, board, outcome.hops)))]).toEqual([par, true]);
    kinds.add(`${outcome.kind} ${checks < 0}`);
  }
  expect([...kinds].sort()).toEqual(["found false", "found true", "stopped true"]);
});
