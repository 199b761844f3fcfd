import type { Cell, Goal, Wanted } from "../board/board.ts";

/**
 * An exercise as a course's file lists it. Games store its lesson's id and its place in the lesson, so neither may
 * change. `goal` is a board's text in which "." is a cell that does not matter, and "_" one that must be empty.
 */
export interface ListedExercise {
  readonly board: string;
  readonly goal: string;
}

export interface CourseData<Id extends string = string> {
  /** By id, in the order in which they are taught. */
  readonly lessons: Readonly<Record<Id, readonly ListedExercise[]>>;
  readGoal(text: string): Goal;
}

/** The goal that has these pieces, and a gap wherever the rows have "_". */
export function goalFromRows(rows: string[][], pieces: Wanted[]): Goal {
  const gaps: Cell[] = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell === "_" ? [{ x, y }] : [])));
  return { pieces, gaps };
}
