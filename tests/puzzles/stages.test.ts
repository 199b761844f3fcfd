import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon, meets } from "../../src/board/goal.ts";
import { replayMoves } from "../../src/puzzles/moves.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../../src/puzzles/registry/solvers.ts";
import { noCache } from "../../src/puzzles/table-cache.ts";
import { CLASSIC_LEVELS } from "../support/piece-sets.ts";
import { HENG_DAO, klotskiNeighbours, shortest } from "../support/plain.ts";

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

test("横刀立马 has five to nine stages of 8 to 20 moves, 81 in all", () => {
  const stages = follow(openBoard(HENG_DAO));
  expect([total(stages), stages.length >= 5 && stages.length <= 9]).toEqual([81, true]);
  expect(stages.filter(({ length }) => length < 8 || length > 20)).toEqual([]);
});

test("every level's stages add up to its par", () => {
  for (const level of CLASSIC_LEVELS) expect(total(follow(openBoard(level.board))), level.slug).toBe(level.par);
});

test("a player who takes their own shortest way to each goal always wins, and no goal is met before it is set", () => {
  const SHAPES = { 22: "C", 21: "H", 12: "V", 11: "S" };
  for (const level of CLASSIC_LEVELS.filter((_, i) => i % 13 === 0)) {
    let { puzzle, board } = openBoard(level.board);
    for (let goals = 0; !isWon(board); goals++) {
      expect(goals, level.slug).toBeLessThan(level.par);
      const [{ goal }] = solvers.klotski.stages(board, {});
      expect([goal.pieces.length <= 3, meets(board, goal)], level.slug).toEqual([true, false]);
      const mayMeet = (text) => goal.pieces.every(({ x, y, w, h }) => text[y * 5 + x] === SHAPES[`${w}${h}`]);
      const way = shortest(
        puzzle.writeBoard(board),
        (text) => mayMeet(text) && meets(openBoard(text).board, goal),
        (text) => klotskiNeighbours(text, "moves").reverse(),
      );
      board = advance(board, replayMoves(puzzle, board, way.join(" ")));
    }
  }
});
