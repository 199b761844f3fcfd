import type { Pupil } from "./class.ts";
import type { Standings } from "./progress.ts";
import type { Rank } from "./ranking.ts";
import type { PuzzleSet } from "./sets.ts";

// What the teacher is shown of a class.

export interface PupilRow {
  pupil: Pupil;
  standings: Standings;
  /** The index of the puzzle at which they may be stuck. */
  stuck?: number;
}

/** The live table of one set, or what has changed in it. */
export interface LiveTable {
  sets: PuzzleSet[];
  set?: PuzzleSet;
  /** False when `rows` and `ranks` hold only what the page lacks. */
  whole: boolean;
  /** `added` marks a row that the page does not have yet. */
  rows: (PupilRow & { added: boolean })[];
  joined: number;
  stuckNames: string[];
  ranks?: Rank[];
  stamp: string;
}

/** Every pupil's standings, set by set. */
export interface TermResults {
  sets: PuzzleSet[];
  rows: { pupil: Pupil; bySet: Standings[] }[];
}

/** The set asked for, or else the newest that pupils can see. */
export function pickSet(sets: readonly PuzzleSet[], id?: string): PuzzleSet | undefined {
  return sets.find((set) => set.id === id) ?? sets.findLast(({ hidden }) => !hidden) ?? sets.at(-1);
}
