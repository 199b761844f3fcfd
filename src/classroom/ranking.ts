import type { Standings } from "./progress.ts";
import type { ClassPuzzle } from "./sets.ts";

/** Sums over the puzzles that someone has solved. */
export interface Totals {
  solved: number;
  helped: number;
  /** In par's unit. */
  overPar: number;
  solvedMs: number;
}

export type Rank = Totals & { name: string };

export function totalsOf(puzzles: readonly ClassPuzzle[], standings: Standings): Totals {
  const totals = { solved: 0, helped: 0, overPar: 0, solvedMs: 0 };
  for (const [i, standing] of standings.entries()) {
    if (!standing?.game.won) continue;
    totals.solved++;
    totals.helped += Number(standing.game.helped);
    totals.overPar += Math.max(standing.count - puzzles[i].par.length, 0);
    totals.solvedMs += standing.game.elapsedMs;
  }
  return totals;
}

/** Most solved first, then least help, then nearest to par, then quickest. */
export function ranking(entries: readonly Rank[]): Rank[] {
  return entries
    .filter(({ solved }) => solved > 0)
    .sort((a, b) => b.solved - a.solved || a.helped - b.helped || a.overPar - b.overPar || a.solvedMs - b.solvedMs);
}
