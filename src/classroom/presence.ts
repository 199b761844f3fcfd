import type { ProgressByPuzzle, PuzzleProgress } from "./progress.ts";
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
  const wasted = provisional ? effort - count : effort + distance.length - par;
  return wasted >= Math.max(par, FEWEST_WASTED);
}

/**
 * The index of the puzzle at which a pupil may be stuck. One who has only arrived is taken to be at their first
 * unsolved puzzle of the current set, since without script, opening a puzzle leaves no trace.
 */
export function stuckAt(
  seen: LastSeen,
  { puzzles, current }: { puzzles: readonly ClassPuzzle[]; current: boolean },
  byPuzzle: ProgressByPuzzle,
  now: number,
): number | undefined {
  const { presence } = presenceOf(seen, now);
  if (presence === "absent") return undefined;
  const at = puzzles.findIndex(
    ({ slot }, i) => !byPuzzle[i]?.game.won && (seen.slot === null ? current : seen.slot === slot),
  );
  if (at < 0) return undefined;
  const progress = seen.slot === null ? undefined : byPuzzle[at];
  return presence === "still" || (progress && hasWastedPar(progress, puzzles[at].par.length)) ? at : undefined;
}
