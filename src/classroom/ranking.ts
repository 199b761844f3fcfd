import { isTimed } from "../play/records.ts";
import type { ProgressByPuzzle } from "./progress.ts";
import type { ClassPuzzle } from "./sets.ts";

/** Sums over the puzzles that someone has solved. */
export interface Totals {
  solved: number;
  helped: number;
  /** In par's unit. */
  overPar: number;
  /** The wins whose times cannot be believed. */
  untimed: number;
  solvedMs: number;
}

/** What decides between two who have solved as much: the time, or the count of moves. The other breaks a tie. */
export type RankBy = "time" | "moves";

export function compareBy(by: RankBy, fewerMoves: number, lessTime: number): number {
  return by === "time" ? lessTime || fewerMoves : fewerMoves || lessTime;
}

export type Rank = Totals & { name: string };

export function totalsOf(puzzles: readonly ClassPuzzle[], byPuzzle: ProgressByPuzzle): Totals {
  const totals = { solved: 0, helped: 0, overPar: 0, untimed: 0, solvedMs: 0 };
  for (const [i, progress] of byPuzzle.entries()) {
    if (!progress?.game.won) continue;
    totals.solved++;
    totals.helped += Number(progress.game.helped);
    totals.overPar += Math.max(progress.count - (puzzles[i].par?.length ?? progress.count), 0);
    totals.untimed += Number(!isTimed(progress.game));
    totals.solvedMs += progress.game.elapsedMs;
  }
  return totals;
}

/** Most solved first, then least help, then nearest to par or quickest. A time that cannot be believed counts as slow. */
export function ranking(entries: readonly Rank[], by: RankBy = "moves"): Rank[] {
  return entries
    .filter(({ solved }) => solved > 0)
    .sort(
      (a, b) =>
        b.solved - a.solved ||
        a.helped - b.helped ||
        compareBy(by, a.overPar - b.overPar, a.untimed - b.untimed || a.solvedMs - b.solvedMs),
    );
}
