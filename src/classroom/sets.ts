import type { Distance } from "../puzzles/solver.ts";

export const MOST_PUZZLES = 20;
export const MOST_SETS = 40;

export interface ClassPuzzle {
  /** The puzzle's number in the class, less one. Slots run on from set to set, and are never reused. */
  slot: number;
  /** Canonical text. A number size is dealt once, and kept here as a board. */
  board: string;
  par: Distance;
  /** What the teacher calls a board of their own. */
  name?: string;
}

/** A week's puzzles. */
export interface PuzzleSet {
  id: string;
  title: string;
  /** Pupils cannot see or start a hidden set. */
  hidden: boolean;
  puzzles: ClassPuzzle[];
}
