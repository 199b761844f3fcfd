import type { Catalogue } from "../../src/i18n/languages.ts";
import { type Exercise, exerciseAfter, exercisePath, lessonOf } from "../../src/learning/courses.ts";
import { LESSON_NAMES } from "../../src/learning/lesson-names.ts";
import type { LessonId } from "../../src/puzzles/registry/courses.ts";
import type { Link } from "../play/frame.ts";
import type { Visit } from "../shared/visit.ts";

export function lessonTitle({ language }: Visit, id: LessonId): string {
  return LESSON_NAMES[id][language];
}

/** "Move the gap (2 of 3)". A teacher may have given the lesson another name. */
export function exerciseTitle(visit: Visit, exercise: Exercise, name?: string): string {
  const { id, exercises } = lessonOf(exercise);
  return visit.t.learn.exerciseTitle(name ?? lessonTitle(visit, id), exercise.number, exercises.length);
}

export function aimOf(t: Catalogue, { lesson, number }: Exercise): string {
  return t.learn.lessons[lesson].aims[number - 1];
}

export function watchPath(exercise: Exercise): string {
  return `${exercisePath(exercise)}/watch`;
}

/** On through the lesson, then to the next; after the course, to a board that suits the player. */
export function onwardFrom(t: Catalogue, exercise: Exercise): Link {
  const next = exerciseAfter(exercise);
  if (!next) return { href: `/next/${lessonOf(exercise).puzzle}`, label: t.site.next.board };
  return {
    href: exercisePath(next),
    label: next.lesson === exercise.lesson ? t.learn.nextExercise : t.learn.nextLesson,
  };
}
