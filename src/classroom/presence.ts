import type { PuzzleProgress } from "./progress.ts";
import type { ClassPuzzle } from "./sets.ts";

/** When a pupil last did anything, and at which puzzle. The slot is null if they had only arrived. */
export interface LastSeen {
  seenAt: number | null;
  slot: number | null;
}

export type Presence = "active" | "still" | "absent";

const STILL_MS = 180_000;
const ABSENT_MS = 1_800_000;
const FEWEST_WASTED = 15;

/** `until` is when this changes, if the pupil does nothing. */
export function presenceOf({ seenAt }: LastSeen, now: number): { presence: Presence; until: number } {
  if (seenAt === null || now >= seenAt + ABSENT_MS) return { presence: "absent", until: Number.MAX_SAFE_INTEGER };
  return now >= seenAt + STILL_MS
    ? { presence: "still", until: seenAt + ABSENT_MS }
    : { presence: "active", until: seenAt + STILL_MS };
}

/** Whether the pupil has wasted at least par's number of moves. Until a search answers, only undone moves count. */
function hasWastedPar({ effort, count, distance, provisional }: PuzzleProgress, par: number): boolean {
  const wasted = provisional || !distance ? effort - count : effort + distance.length - par;
  return wasted >= Math.max(par, FEWEST_WASTED);
}

/** Why a pupil may need help, and at which puzzle. */
export interface Need {
  why: "stopped" | "circling" | "notBegun";
  puzzle: ClassPuzzle;
}

/** A class puzzle, with one pupil's progress at it. */
export interface Task {
  puzzle: ClassPuzzle;
  progress?: PuzzleProgress;
}

/**
 * `last` is the puzzle at which the pupil was last seen, in any set. One who has only arrived, or has won that puzzle,
 * is taken to be at the first of `toDo` that is unsolved. Without script, opening a puzzle leaves no trace.
 */
export function needOf(presence: Presence, last: Task | undefined, toDo: readonly Task[]): Need | undefined {
  if (presence === "absent") return undefined;
  const isOpen = ({ progress }: Task) => !progress?.game.won;
  const working = last && isOpen(last) ? last : undefined;
  const task = working ?? toDo.find(isOpen);
  if (!task) return undefined;
  const { puzzle, progress } = task;
  if (presence === "still") return { why: progress ? "stopped" : "notBegun", puzzle };
  return working && progress && puzzle.par && hasWastedPar(progress, puzzle.par.length)
    ? { why: "circling", puzzle }
    : undefined;
}
