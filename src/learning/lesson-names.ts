import type { Level } from "../puzzles/puzzle.ts";
import { tidy } from "../puzzles/reading/tidy.ts";
import { COURSE_DATA, type LessonId } from "../puzzles/registry/courses.ts";
import { type Exercise, findExercise, findLesson, LESSONS, type Lesson } from "./courses.ts";

export const LESSON_NAMES: Record<LessonId, NonNullable<Level["names"]>> = Object.assign(
  {},
  ...Object.values(COURSE_DATA).map(({ names }) => names),
);

const fold = (name: string): string =>
  tidy(name)
    .toLowerCase()
    .replaceAll("×", "x")
    .replace(/[\s,·-]/g, "");

const byName = new Map(
  LESSONS.flatMap((lesson) =>
    [lesson.id, ...Object.values(LESSON_NAMES[lesson.id])].map((name) => [fold(name), lesson] as const),
  ),
);

/** The lesson with this id, or this title in any language. */
export function lessonNamed(text: string): Lesson | undefined {
  // Earlier releases gave this layout's lessons its name in pinyin, and a teacher's list may still have that.
  return byName.get(fold(text).replace(/^hengdaolima(?=.)/, "bladeacrossthesaddle"));
}

const LINK = /\/learn\/([a-z\d-]+)(\/\d+)?(?:\/watch)?\/?(?:[?#]\S*)?\s*$/;

/** What a line of a teacher's list stands for: a lesson's exercises by its title or link, or one by its own link. */
export function exercisesNamed(text: string): readonly Exercise[] | undefined {
  const [, lesson, number] = LINK.exec(text) ?? [];
  if (!number) return (lesson ? findLesson(lesson) : lessonNamed(text))?.exercises;
  const exercise = findExercise(lesson + number);
  return exercise && [exercise];
}
