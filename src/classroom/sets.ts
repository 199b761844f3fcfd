import type { Distance } from "../puzzles/solver.ts";

export const MOST_PUZZLES = 20;
export const MOST_SETS = 40;

export interface ClassPuzzle {
  /** The puzzle's number in the class, less one. Slots run on from set to set, and are never reused. */
  slot: number;
  /** Canonical text. A number size is dealt once, and kept here as a board. */
  board: string;
  /** Missing for a puzzle that is too large for any solution to be found. */
  par?: Distance;
  /** What the teacher calls a board of their own. */
  name?: string;
  /** Set if this is one of a lesson's exercises. Its `par` is then the length of the way that the lesson shows. */
  exercise?: string;
}

export type NewPuzzle = Omit<ClassPuzzle, "slot">;

/** A week's puzzles. */
export interface PuzzleSet {
  id: string;
  title: string;
  /** Pupils cannot see or start a hidden set. */
  hidden: boolean;
  puzzles: ClassPuzzle[];
}

/** The slot of the puzzle that follows this one in its set. */
export function slotAfter(sets: readonly PuzzleSet[], slot: number): number | undefined {
  const puzzles = sets.find((set) => !set.hidden && set.puzzles.some((puzzle) => puzzle.slot === slot))?.puzzles ?? [];
  return puzzles[puzzles.findIndex((puzzle) => puzzle.slot === slot) + 1]?.slot;
}

export function slotsOf({ puzzles }: PuzzleSet): number[] {
  return puzzles.map(({ slot }) => slot);
}

export function numberFrom(first: number, puzzles: readonly NewPuzzle[]): ClassPuzzle[] {
  return puzzles.map((puzzle, i) => ({ ...puzzle, slot: first + i }));
}

/** For each puzzle of a corrected list, the slot that its board had before; undefined for a new one. */
export function keptSlots(before: readonly ClassPuzzle[], after: readonly NewPuzzle[]): (number | undefined)[] {
  const left = [...before];
  return after.map(({ board, exercise }) => {
    const index = left.findIndex((puzzle) => puzzle.board === board && puzzle.exercise === exercise);
    return index < 0 ? undefined : left.splice(index, 1)[0].slot;
  });
}
