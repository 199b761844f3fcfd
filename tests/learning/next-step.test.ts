import { expect, test } from "vitest";
import { COURSES, exercisesOf } from "../../src/learning/courses.ts";
import { dailyOccasion, dailySetup } from "../../src/learning/daily.ts";
import { readDay } from "../../src/learning/daily-calendar.ts";
import { nextStep } from "../../src/learning/next-step.ts";
import { exerciseToDo } from "../../src/learning/progress.ts";
import { findLevel, LEVELS } from "../../src/puzzles/registry/levels.ts";

const TODAY = readDay("2026-01-05");
const WON = { won: true, moves: 9, steps: 9 };
const BEGUN = { ...WON, won: false };
const ASIDE = { ...BEGUN, putAside: true };
const [KLOTSKI, NUMBERS] = [exercisesOf("klotski"), exercisesOf("numbers")];

const exercise = ({ id, board }, state = WON) => ({
  ...state,
  start: board,
  occasion: { kind: "lesson", exercise: id },
});
const allWon = (course) => course.map((each) => exercise(each)).reverse();

function level(slug, state = WON) {
  const level = findLevel(slug);
  return { ...state, level, start: level.board, occasion: { kind: "level", slug } };
}

function daily(kind, day, state = WON) {
  const { puzzle, board } = dailySetup({ kind, day });
  return { ...state, start: puzzle.writeBoard(board), occasion: dailyOccasion({ kind, day }) };
}

/** The games are given from the latest back. */
const after = (...games) => nextStep(games, TODAY, []);

test("a won exercise leads on in its own course, past an older unfinished game", () => {
  expect(after(exercise(NUMBERS[0]), level("opening-300", BEGUN), exercise(KLOTSKI[0])).exercise).toBe(NUMBERS[1]);
});

test("a level won after an exercise leads to the next level", () => {
  expect(after(level("opening-7"), exercise(KLOTSKI[0])).level.slug).toBe("opening-8");
});

test.each(COURSES)("the $puzzle course ends the same way in whatever order it was won", ({ puzzle }) => {
  const games = allWon(exercisesOf(puzzle));
  expect(after(...games).kind).toBe(puzzle === "numbers" ? "deal" : "level");
  expect(after(...games.toReversed())).toEqual(after(...games));
});

test("after the course, easy levels are skipped, and harder ones go on from the last won", () => {
  const course = allWon(KLOTSKI);
  const first = after(...course, level("opening-1")).level;
  expect(first.par).toBeGreaterThanOrEqual(15);
  expect(KLOTSKI.map(({ board }) => board)).not.toContain(first.board);
  expect(after(level(first.slug), ...course).level.opening).toBe(first.opening + 1);
  expect(after(...course, level("opening-300")).level.slug).toBe("opening-301");
});

test("what is put aside is not offered as the next thing", () => {
  expect(after(level("opening-2", ASIDE), level("opening-1")).level.slug).toBe("opening-3");
  expect(after(exercise(NUMBERS[1], ASIDE), exercise(NUMBERS[0])).exercise).toBe(NUMBERS[2]);
  expect(after(exercise(NUMBERS[0], ASIDE)).exercise).toBe(NUMBERS[1]);
  expect(after(daily("klotski", TODAY, ASIDE), daily("easy", TODAY)).kind).toBe("level");
});

test("a player of the daily 4×4 stays with numbers", () => {
  expect(after(daily("numbers", TODAY - 1)).path).toBe("/daily/2026-01-05/numbers");
  expect(after(daily("numbers", TODAY))).toMatchObject({ kind: "deal", size: { width: 4, height: 4 } });
});

test("with every level cleared, the daily puzzles are left", () => {
  expect(after(...LEVELS.map(({ slug }) => level(slug))).path).toBe("/daily");
});

test("the lessons' menu marks an exercise of the course last worked on, and then of the other", () => {
  const [later] = COURSES[1].lessons[2].exercises;
  expect(exerciseToDo([])).toBe(KLOTSKI[0]);
  expect(exerciseToDo([exercise(later, BEGUN)])).toBe(later);
  expect(exerciseToDo([exercise(NUMBERS[0]), exercise(KLOTSKI[0])])).toBe(NUMBERS[1]);
  expect(exerciseToDo(allWon(KLOTSKI))).toBe(NUMBERS[0]);
  expect(exerciseToDo(allWon([...KLOTSKI, ...NUMBERS]))).toBeUndefined();
});
