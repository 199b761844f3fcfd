import { countsTowards, type Occasion } from "../play/occasion.ts";
import type { GameSummary } from "../play/summary.ts";
import { PUZZLE_KINDS, type PuzzleKind } from "../puzzles/registry/kinds.ts";
import { type Exercise, exercisesOf, findExercise, type Lesson, lessonOf } from "./courses.ts";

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
  return [...(last ? courseFrom(last) : []), ...PUZZLE_KINDS.flatMap(exercisesOf)].find(({ id }) => !finished.has(id));
}

/** An exercise's course, from the start of its lesson to the end, and then the lessons before it. */
export function courseFrom(exercise: Exercise): Exercise[] {
  const course = exercisesOf(lessonOf(exercise).puzzle);
  const start = course.findIndex(({ lesson }) => lesson === exercise.lesson);
  return [...course.slice(start), ...course.slice(0, start)];
}

/** The first of these exercises that the player has neither won nor put aside. */
export function firstToOffer(games: readonly GameSummary[], exercises: readonly Exercise[]): Exercise | undefined {
  const passed = new Set(games.filter(({ won, putAside }) => won || putAside).map(exerciseIdOf));
  return exercises.find(({ id }) => !passed.has(id));
}

/** Whether the player has won a course's last exercise, or has put aside all that were left. */
export function hasEndedCourse(games: readonly GameSummary[], puzzle: PuzzleKind): boolean {
  const course = exercisesOf(puzzle);
  return finishedExercises(games).has(course[course.length - 1].id) || !firstToOffer(games, course);
}
