import { expect, test } from "vitest";
import { meets } from "../../src/board/goal.ts";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { COURSES, exerciseSetup, findExercise, findLesson, LESSONS } from "../../src/learning/courses.ts";
import { LESSON_NAMES, lessonNamed } from "../../src/learning/lesson-names.ts";
import { replay } from "../../src/play/history.ts";
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { levelNamed } from "../../src/puzzles/reading/level-names.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { HENG_DAO } from "../support/plain.ts";
import { SHOWS } from "./advice.ts";

const solver = createKlotskiSolver();

function solution(exercise) {
  const { puzzle, board: start } = exerciseSetup(exercise);
  const stages = [...solver.stages(start, { goal: exercise.goal })];
  return replay(puzzle, start, stages.map(({ text }) => text).join(" "));
}

test("each course has at least eight lessons, and no two lessons share an id", () => {
  for (const { lessons } of COURSES) expect(lessons.length).toBeGreaterThanOrEqual(8);
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
});

test.each(LESSONS)("$id has three exercises or more, a sentence for each, and titles of its own", (lesson) => {
  expect(lesson.exercises.length).toBeGreaterThanOrEqual(3);
  for (const t of Object.values(CATALOGUES)) {
    expect(t.learn.lessons[lesson.id].aims).toHaveLength(lesson.exercises.length);
  }
  for (const name of Object.values(LESSON_NAMES[lesson.id])) {
    expect([lessonNamed(name), levelNamed(name)]).toEqual([lesson, undefined]);
  }
});

test.each(Object.keys(SHOWS))("the solutions in %s show its advice, and get longer", (id) => {
  const solutions = findLesson(id).exercises.map(solution);
  expect(solutions.map(SHOWS[id])).not.toContain(false);
  const lengths = solutions.map(({ length }) => length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(lengths.at(-1)).toBeLessThanOrEqual(12);
});

test("Heng Dao Li Ma's stages join up into its 81 moves", () => {
  const ids = ["opening/2", "opening/1", "middle/2", "middle/1", "ending/3", "ending/2"];
  const stages = ids.map((id) => findExercise(`heng-dao-${id}`));
  expect(stages[0].board).toBe(HENG_DAO);
  stages.slice(1).forEach(({ board }, i) => {
    expect(meets(openBoard(board).board, stages[i].goal)).toBe(true);
  });
  expect(stages.flatMap(solution)).toHaveLength(81);
});
