import { playsAs } from "../classroom/class.ts";
import { compareBy, type RankBy } from "../classroom/ranking.ts";
import { toHundredths } from "../play/clock.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { Entry, Heat } from "./heat.ts";
import type { Racer } from "./race.ts";

/** What racers are ranked by, in one round or over several. */
export interface Score {
  solved: number;
  /** Over the boards solved. The time is cut to hundredths, so that times which look equal are equal. */
  ms: number;
  count: number;
  /** Over the boards not solved. */
  progress: number;
}

/** Equal scores share a rank. A helped game has none. */
export type Standing = Entry & Score & { rank?: number };
export type Total = Score & { racer: Racer; rank: number };

const NOTHING: Score = { solved: 0, ms: 0, count: 0, progress: 0 };

function compare(by: RankBy, a: Score, b: Score): number {
  return b.solved - a.solved || compareBy(by, a.count - b.count, a.ms - b.ms) || b.progress - a.progress;
}

function ranked<S extends Score>(by: RankBy, scores: S[]): (S & { rank: number })[] {
  let rank = 0;
  return scores
    .sort((a, b) => compare(by, a, b))
    .map((score, i) => {
      if (i === 0 || compare(by, scores[i - 1], score) !== 0) rank = i + 1;
      return { ...score, rank };
    });
}

/** The finishers, then the others by progress, then those who were helped. */
export function standingsOf({ race, round, entries }: Heat): Standing[] {
  const { puzzle, board } = openBoard(race.rounds[round].board);
  const atStart = puzzle.progress(board).done;
  const scores = entries.map((entry): Standing => {
    const { run } = entry;
    if (run?.helped) return { ...entry, ...NOTHING };
    if (!run?.won) return { ...entry, ...NOTHING, progress: run?.progress ?? atStart };
    return { ...entry, solved: 1, ms: toHundredths(run.elapsedMs), count: run.count, progress: 0 };
  });
  const fair = scores.filter(({ run }) => !run?.helped);
  return [...ranked(race.by, fair), ...scores.filter(({ run }) => run?.helped)];
}

/** A helped win counts too: that racer is no longer playing. */
export function finishedCount(standings: readonly Standing[]): number {
  return standings.filter(({ run }) => run?.won).length;
}

/** The running total: most rounds solved, then the least time or the fewest moves over those, then progress. */
export function raceTotals(by: RankBy, rounds: readonly Standing[][]): Total[] {
  const totals = new Map<string, Score & { racer: Racer }>();
  for (const { racer, solved, ms, count, progress } of rounds.flat()) {
    const sum = totals.get(racer.id) ?? NOTHING;
    totals.set(racer.id, {
      racer,
      solved: sum.solved + solved,
      ms: sum.ms + ms,
      count: sum.count + count,
      progress: sum.progress + progress,
    });
  }
  return ranked(by, [...totals.values()]);
}

const LEADERS = 3;
const NEIGHBOURS = 2;

/** Keeps the leaders and the rows around this player, so that the list stays short however large the race is. */
export function leadersAndNeighbours<Row extends { racer: Racer }>(rows: readonly Row[], player: string): Row[] {
  const window = 2 * NEIGHBOURS + 1;
  const own = rows.findIndex(({ racer }) => playsAs(racer, player));
  const from = Math.max(Math.min(own - NEIGHBOURS, rows.length - window), LEADERS);
  return [...rows.slice(0, LEADERS), ...rows.slice(from, from + window)];
}
