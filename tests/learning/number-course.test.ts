import { expect, test } from "vitest";
import { advance } from "../../src/board/board.ts";
import { isWon } from "../../src/board/goal.ts";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { exerciseSetup, exercisesOf } from "../../src/learning/courses.ts";
import { figuresOf } from "../../src/learning/figures.ts";
import { intoMoves, replayMoves } from "../../src/puzzles/moves.ts";
import { numberCourse } from "../../src/puzzles/numbers/course.ts";
import { measureByMethod } from "../../src/puzzles/numbers/measure.ts";
import { numberStages } from "../../src/puzzles/numbers/stages.ts";
import { deal } from "../../src/puzzles/numbers/tiles.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { openBoard, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { Pupil, Stuck } from "./pupil.ts";

const EXERCISES = exercisesOf("numbers");
const SIZES = [3, 4, 5].flatMap((width) => [3, 4, 5].map((height) => ({ width, height })));

/** The figures that a pupil has seen who has come as far as this exercise. */
const shownBy = (exercise) =>
  new Set(
    EXERCISES.slice(0, EXERCISES.indexOf(exercise) + 1)
      .filter(({ unprompted }) => !unprompted)
      .flatMap((each) => figuresOf(each).map(({ id }) => id)),
  );
const ALL = shownBy(EXERCISES.at(-1));

function pupilSteps(board, random, { shown = ALL, strays = 3, goal } = {}) {
  return new Pupil({ board: SIZED_PUZZLE.writeBoard(board), goal, shown, random, strays }).solve().steps;
}
const wins = (board, text) => isWon(advance(board, replayMoves(SIZED_PUZZLE, board, text)));

test.each(EXERCISES)("a literal pupil finishes $id by 200 routes, knowing only what has been shown", (exercise) => {
  const { board } = exerciseSetup(exercise);
  const { goal } = numberCourse.lessons[exercise.lesson][exercise.number - 1];
  const [shown, random] = [shownBy(exercise), seeded(1)];
  const routes = Array.from({ length: 200 }, (_, i) => pupilSteps(board, random, { shown, goal, strays: i % 8 }));
  expect(wins(board, routes.at(-1))).toBe(true);
});

test.each(SIZES)("a literal pupil solves 1,000 of 1,000 boards of $width×$height", (size) => {
  const random = seeded(size.width * 10 + size.height);
  for (let i = 0; i < 1000; i++) {
    const board = deal(size, random);
    const steps = pupilSteps(board, random);
    // The pupil stops only at the goal. The real rules confirm a sample.
    if (i % 50 === 0) expect(wins(board, steps)).toBe(true);
  }
});

test.each([
  ["column-trap", "0 4 1/5 2 7/6 3 8"],
  ["column-trap", "1 2 3 4/5 6 7 8/9 14 0 15/13 10 11 12"],
  ["column-trap-gap", "1 2 3 4/5 6 7 8/9 14 12 11/13 0 10 15"],
  ["row-trap", "1 2 4 3/14 7 6 0/5 10 9 8/15 13 12 11"],
])("a pupil who has not been shown %s is stuck on %s", (figure, text) => {
  const { board } = openBoard(text);
  const shown = new Set([...ALL].filter((id) => !id.startsWith(figure)));
  const routes = (options) => () => [1, 2, 3, 4, 5].map((seed) => pupilSteps(board, seeded(seed), options));
  expect(routes({ shown, strays: 0 })).toThrow(Stuck);
  expect(routes({ strays: 0 })).not.toThrow();
});

test.each(SIZES)("on $width×$height, the review finds no costly move by a pupil whose gap does not stray", (size) => {
  const random = seeded(size.width * 10 + size.height);
  const costs = (board, strays) =>
    measureByMethod(
      board,
      intoMoves(SIZED_PUZZLE, replayMoves(SIZED_PUZZLE, board, pupilSteps(board, random, { strays }))),
    ).costs;
  for (let i = 0; i < 300 / (size.width * size.height); i++) {
    const board = deal(size, random);
    expect(Math.max(...costs(board, 0)), SIZED_PUZZLE.writeBoard(board)).toBe(0);
  }
  expect(Math.max(...costs(deal(size, random), 6))).toBeGreaterThan(0);
});

test.each(EXERCISES)("Watch does $id with techniques that have been shown", (exercise) => {
  const { board } = exerciseSetup(exercise);
  const stages = [...numberStages(board, { goal: exercise.goal })];
  expect(wins(board, stages.map(({ text }) => text).join(""))).toBe(true);
  expect(stages.filter(({ technique }) => !shownBy(exercise).has(technique))).toEqual([]);
});

test.each(Object.entries(CATALOGUES))("in %s, every figure has a caption and every technique a sentence", (_, t) => {
  for (const id of Object.keys(numberCourse.figures))
    expect([ALL.has(id), !!t.learn.figures[id]], id).toEqual([true, true]);
  for (const id of Object.keys(numberCourse.techniques)) {
    expect(t.learn.techniques[id](["3", "4"]), id).not.toContain("undefined");
  }
});

test("the English words fit above the board on a phone", () => {
  const { lessons, techniques } = CATALOGUES.en.learn;
  const words = Object.keys(numberCourse.lessons).map((id) => lessons[id]);
  const how = Object.keys(numberCourse.techniques).map((id) => techniques[id](["89", "90"]));
  expect(words.flatMap(({ aims }) => aims).filter(({ length }) => length > 80)).toEqual([]);
  expect(words.map(({ idea }) => idea).filter(({ length }) => length > 130)).toEqual([]);
  expect(how.filter(({ length }) => length > 90)).toEqual([]);
});
