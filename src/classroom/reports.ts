import type { Pupil } from "./class.ts";
import type { Need, Presence } from "./presence.ts";
import type { ProgressByPuzzle } from "./progress.ts";
import type { Rank } from "./ranking.ts";
import type { ClassPuzzle, PuzzleSet } from "./sets.ts";

export interface PupilRow {
  pupil: Pupil;
  byPuzzle: ProgressByPuzzle;
  presence: Presence;
  seenAt: number | null;
  need?: Need;
}

/** Those who may be stuck. Whoever has gone longest without a move comes first. */
export function inOrderOfNeed(rows: readonly PupilRow[]): PupilRow[] {
  return rows.filter(({ need }) => need).sort((a, b) => (a.seenAt ?? 0) - (b.seenAt ?? 0));
}

/** The live table of one set. */
export interface LiveTable {
  sets: PuzzleSet[];
  set?: PuzzleSet;
  rows: PupilRow[];
  ranks?: Rank[];
  /** When the table goes out of date even if nobody does anything. */
  trueUntil: number;
}

/** Every pupil's progress, set by set. */
export interface TermResults {
  sets: PuzzleSet[];
  rows: { pupil: Pupil; bySet: ProgressByPuzzle[] }[];
}

/** The set asked for, or else the newest that pupils can see. */
export function pickSet(sets: readonly PuzzleSet[], id?: string): PuzzleSet | undefined {
  return sets.find((set) => set.id === id) ?? sets.findLast(({ hidden }) => !hidden) ?? sets.at(-1);
}

/** A few numbers that one small query gives. At least one of them changes whenever a class's live pages do. */
export interface ClassCounters {
  id: string;
  version: number;
  pupils: number;
  changes: number;
  solved: number;
}

/** One pupil's page. */
export interface PupilFacts {
  pupil: Pupil;
  others: Pupil[];
  puzzles: ClassPuzzle[];
  byPuzzle: ProgressByPuzzle;
}
