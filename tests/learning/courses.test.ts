import { expect, test } from "vitest";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { COURSES, LESSONS } from "../../src/learning/courses.ts";
import { LESSON_NAMES, lessonNamed } from "../../src/learning/lesson-names.ts";
import { levelNamed } from "../../src/puzzles/reading/level-names.ts";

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
