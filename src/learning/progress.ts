import { countsTowards, type Occasion } from "../play/occasion.ts";
import type { GameSummary } from "../play/summary.ts";
import { PUZZLE_KINDS } from "../puzzles/registry/kinds.ts";
import { type Exercise, exercisePath, exercisesOf, findExercise, type Lesson, lessonOf } from "./courses.ts";

/** The exercise that a game counts towards, whether it was opened from the course or set by a teacher. */
export function exerciseIdOf(game: { occasion: Occasion }): string | undefined {
  return countsTowards(game, "lessons") && "exercise" in game.occasion ? game.occasion.exercise : undefined;
}

/** The ids of the exercises that these games have won. */
export function finishedExercises(games: readonly GameSummary[]): Set<string> {
  return new Set(games.filter(({ won }) => won).flatMap((game) => exerciseIdOf(game) ?? []));
}

/** The lesson's first unfinished exercise; its first of all once the lesson is done. */
export function nextInLesson({ exercises }: Lesson, finished: ReadonlySet<string>): Exercise {
  return exercises.find(({ id }) => !finished.has(id)) ?? exercises[0];
}

/**
 * Picks the first unfinished exercise from the lesson last worked on. Next come those skipped in its course, and then
 * the other course's. `games` has the last touched first. Undefined when all are done.
 */
export function exerciseToDo(games: readonly GameSummary[]): Exercise | undefined {
  const finished = finishedExercises(games);
  const last = games.map((game) => findExercise(exerciseIdOf(game))).find(Boolean);
  const course = last ? exercisesOf(lessonOf(last).puzzle) : [];
  const onward = course.slice(course.findIndex(({ lesson }) => lesson === last?.lesson));
  return [...onward, ...course, ...PUZZLE_KINDS.flatMap(exercisesOf)].find(({ id }) => !finished.has(id));
}

/** Where the exercise to do is played, and whether any has been won yet. */
export function nextExercise(games: readonly GameSummary[]): { path: string; begun: boolean } | undefined {
  const exercise = exerciseToDo(games);
  return exercise && { path: exercisePath(exercise), begun: finishedExercises(games).size > 0 };
}
