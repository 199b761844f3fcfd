import type { Cell, Goal, Wanted } from "../board/board.ts";
import type { Level } from "./puzzle.ts";

/**
 * An exercise as a course's file lists it. Games store its lesson's id and its place in the lesson, so neither may
 * change. `goal` is a board's text in which "." is a cell that does not matter, and "_" one that must be empty.
 */
export interface ListedExercise {
  readonly board: string;
  readonly goal: string;
  /** Set where the pupil must work out what to do, so the lesson's idea and figures are not shown. */
  readonly unprompted?: boolean;
}

/** A small picture that a lesson explains. */
export interface Figure {
  /** Written as an exercise's goal is. */
  readonly picture: string;
  /** Each arrow is a cell and the way on from it, such as "c1R c2U" or "a4DR". */
  readonly arrows?: string;
  /** The ids of the lessons, or of single exercises, that show it. */
  readonly shownIn: readonly string[];
}

/** One long solution, which several lessons go through in parts. */
export interface Tour<Id extends string = string> {
  readonly lessons: readonly Id[];
  /** In the order of the solution: the exercise that plays each stage, and the techniques that its figures point out. */
  readonly stages: readonly { readonly exercise: string; readonly techniques: readonly string[] }[];
}

export interface CourseData<Id extends string = string> {
  /** By id, in the order in which they are taught. */
  readonly lessons: Readonly<Record<Id, readonly ListedExercise[]>>;
  /** Like levels' names, these are data, because a teacher's list may name a lesson in any language. */
  readonly names: Readonly<Record<Id, NonNullable<Level["names"]>>>;
  readonly figures: Readonly<Record<string, Figure>>;
  /** The lesson that teaches each technique that the coach may name. */
  readonly techniques: Readonly<Record<string, Id>>;
  readonly tour?: Tour<Id>;
  readGoal(text: string): Goal;
}

/** The goal that has these pieces, and a gap wherever the rows have "_". */
export function goalFromRows(rows: string[][], pieces: Wanted[]): Goal {
  const gaps: Cell[] = rows.flatMap((row, y) => row.flatMap((cell, x) => (cell === "_" ? [{ x, y }] : [])));
  return { pieces, gaps };
}
