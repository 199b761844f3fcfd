import { exerciseSetup, findExercise } from "../learning/courses.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { findLevel, levelWithBoard } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { WEEKS } from "./club-weeks.ts";
import type { PuzzleSet } from "./sets.ts";

// A club is an ordinary class, with a set for each week. The week's number is the end of its set's id, so it survives
// whatever the teacher does to that set or to the others.

/** What can be printed for a week. */
export const PAPERS = ["plan", "worksheet", "answers"] as const;
export type Paper = (typeof PAPERS)[number];

export interface ClubSet {
  /** From 1. */
  week: number;
  set: PuzzleSet;
}

export function weekSetId(classId: string, week: number): string {
  return `${classId}-week-${week}`;
}

/** The weeks that a class still has, in order. An ordinary class has none. */
export function weeksIn(sets: readonly PuzzleSet[]): ClubSet[] {
  return sets
    .flatMap((set) => {
      const week = /-week-(\d+)$/.exec(set.id)?.[1];
      return week ? [{ week: Number(week), set }] : [];
    })
    .sort((a, b) => a.week - b.week);
}

/** The week after the latest that is open. An earlier week that the teacher has hidden stays hidden. */
export function weekToOpen(weeks: readonly ClubSet[]): ClubSet | undefined {
  return weeks[weeks.findLastIndex(({ set }) => !set.hidden) + 1];
}

/** Whether the week's puzzles are no longer those that its plan was written for. */
export function isEdited({ week, set }: ClubSet): boolean {
  const ids = set.puzzles.map(({ exercise, board }) => exercise ?? levelWithBoard(board)?.slug);
  return ids.join() !== WEEKS[week - 1].puzzles.join();
}

/** The start of an exercise or a level that the club names. */
export function clubSetup(id: string): Setup {
  const exercise = findExercise(id);
  if (exercise) return exerciseSetup(exercise);
  const level = findLevel(id);
  if (!level) throw new Error(`The club names ${id}, which is neither an exercise nor a level.`);
  return openBoard(level.board);
}
