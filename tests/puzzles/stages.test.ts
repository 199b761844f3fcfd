import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon, meets } from "../../src/board/goal.ts";
import { replayMoves } from "../../src/puzzles/moves.ts";
import { methodStages } from "../../src/puzzles/numbers/method.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openBoard, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../../src/puzzles/registry/solvers.ts";
import { noCache } from "../../src/puzzles/table-cache.ts";
import { HENG_DAO, solveNumbers } from "../support/plain.ts";

const solvers = createPuzzleSolvers(noCache, () => 0);

/** Plays the stages in turn, checking that each ends at its goal. */
function follow({ puzzle, board }, check = () => {}) {
  const stages = [...solvers[puzzle.kind].stages(board, {})];
  for (const [i, stage] of stages.entries()) {
    const steps = replayMoves(puzzle, board, stage.text);
    check(steps, stages.slice(0, i), board);
    board = advance(board, steps);
    expect(meets(board, stage.goal)).toBe(true);
  }
  expect(isWon(board)).toBe(true);
  return stages;
}
const total = (stages) => stages.reduce((sum, { length }) => sum + length, 0);

test("the method's stages are rows, then columns, then the last three", () => {
  expect(methodStages({ width: 4, height: 4 }).join(" · ")).toBe("1 · 2 · 3,4 · 5 · 6 · 7,8 · 9,13 · 10,14 · 11,12,15");
});

test.each([
  [3, 3, 100, [29, 35]],
  [4, 4, 100, [90, 99]],
  [2, 7, 5],
  [7, 2, 5],
  [10, 10, 1],
])("%i×%i is solved without disturbing a finished stage", (width, height, deals, range) => {
  const random = seeded(width * height);
  let steps = 0;
  for (let i = 0; i < deals; i++) {
    const board = SIZED_PUZZLE.deals.deal({ width, height }, random);
    const stages = follow({ puzzle: SIZED_PUZZLE, board }, (made, earlier) => {
      const finished = earlier.flatMap(({ tiles }) => tiles);
      expect(made.filter(({ piece }) => finished.includes(`${piece + 1}`))).toEqual([]);
    });
    steps += total(stages);
  }
  if (range) expect(steps / deals).toSatisfy((mean) => mean > range[0] && mean < range[1]);
});

test("a stage takes the fewest steps", () => {
  const last = "1 2 3/4 8 5/7 6 0";
  expect(total(follow(openBoard(last)))).toBe(solveNumbers(last).length);
  expect(follow(openBoard("4 1 3/7 2 6/0 5 8"))[0]).toMatchObject({ tiles: ["1"], text: "DDL" });
});

test("横刀立马 has five to nine stages of 8 to 20 moves, 81 in all", () => {
  const stages = follow(openBoard(HENG_DAO));
  expect([total(stages), stages.length >= 5 && stages.length <= 9]).toEqual([81, true]);
  expect(stages.filter(({ length }) => length < 8 || length > 20)).toEqual([]);
});

test("every level's stages add up to its par", () => {
  for (const level of LEVELS) expect(total(follow(openBoard(level.board))), level.slug).toBe(level.par);
});
