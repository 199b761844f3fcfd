import { lengthIn } from "../../src/classroom/puzzle-list.ts";
import type { ClassPuzzle, PuzzleSet } from "../../src/classroom/sets.ts";
import { exercisePath, findExercise, findLesson, lessonOf } from "../../src/learning/courses.ts";
import { findLevel, levelOf } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { levelName } from "../board/words.ts";
import { lessonTitle } from "../learning/words.ts";
import type { Visit } from "../shared/visit.ts";

/** The line that a ticked picture adds to the list. */
export function tickLine(visit: Visit, value: string): string {
  const level = findLevel(value);
  const lesson = findLesson(value);
  const length = lengthIn(value);
  if (length !== undefined) return visit.t.sets.movesLine(length);
  return level ? levelName(visit, level) : lesson ? lessonTitle(visit, lesson.id) : value;
}

/** A set as the list that would make it again. */
export function listText(visit: Visit, { puzzles }: PuzzleSet): string {
  const lines: string[] = [];
  for (let i = 0; i < puzzles.length; ) {
    const { text, count } = firstLine(visit, puzzles.slice(i));
    lines.push((puzzles[i].name ? `${puzzles[i].name}: ` : "") + text);
    i += count;
  }
  return lines.join("\n");
}

/** The line for the first of these puzzles, and how many it stands for: a whole lesson takes one line. */
function firstLine(visit: Visit, puzzles: ClassPuzzle[]): { text: string; count: number } {
  const [{ board, exercise: id }] = puzzles;
  const exercise = findExercise(id);
  if (!exercise) {
    const level = levelOf(openBoard(board));
    return { text: level ? levelName(visit, level) : board, count: 1 };
  }
  const { exercises } = lessonOf(exercise);
  return exercises.every((each, i) => each.id === puzzles[i]?.exercise)
    ? { text: lessonTitle(visit, exercise.lesson), count: exercises.length }
    : { text: exercisePath(exercise), count: 1 };
}
