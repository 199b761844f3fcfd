import { playsAs } from "../classroom/class.ts";
import { compareBy, type RankBy } from "../classroom/ranking.ts";
import { toHundredths } from "../play/clock.ts";
import type { Entry, Heat } from "./heat.ts";
import type { Racer } from "./race.ts";

/** What racers are ranked by, in one round or over several. */
export interface Score {
  solved: number;
  /** Over the boards solved. The time is cut to hundredths, so that times which look equal are equal. */
  ms: number;
  count: number;
  /** Over the boards not solved: the tiles home, or else how many moves nearer the goal than at the start. */
  progress: number;
}

export interface Standing extends Entry, Score {
  status: "solved" | "unsolved" | "helped" | "notStarted";
  /** Equal scores share a rank. There is none for a helped game, or for progress that is not known. */
  rank?: number;
  /** The fewest moves from where an unsolved game stopped, if that is what it is ranked by. */
  toGo?: number;
}

/** A racer has no overall rank until they have had a rank in some round. */
export type Total = Score & { racer: Racer; rank?: number };

/** The solver's distances from the goal: at the start of a round, and by game for those that were not solved. */
export interface Distances {
  atStart: number;
  byGame: ReadonlyMap<string, number>;
}

const NOTHING: Score = { solved: 0, ms: 0, count: 0, progress: 0 };

function compare(by: RankBy, a: Score, b: Score): number {
  return b.solved - a.solved || compareBy(by, a.count - b.count, a.ms - b.ms) || b.progress - a.progress;
}

export function ranked<S extends Score>(by: RankBy, scores: S[]): (S & { rank: number })[] {
  let rank = 0;
  return scores
    .sort((a, b) => compare(by, a, b))
    .map((score, i) => {
      if (i === 0 || compare(by, scores[i - 1], score) !== 0) rank = i + 1;
      return { ...score, rank };
    });
}

/**
 * The finishers, then the others by progress, then those with no rank. Where only the solver can tell progress, it would
 * work as a hint. So `distances` are given only once the round is over, and until then the unfinished have no rank.
 */
export function standingsOf({ race, entries }: Heat, distances?: Distances): Standing[] {
  const rankable: Standing[] = [];
  const others: Standing[] = [];
  for (const entry of entries) {
    const { run } = entry;
    const toGo = run && distances?.byGame.get(run.game);
    const gained = distances && toGo !== undefined ? distances.atStart - toGo : undefined;
    const progress = run?.position.puzzle.progress?.(run.position.board).done ?? gained;
    const blank = { ...entry, ...NOTHING };
    if (!run || run.helped) others.push({ ...blank, status: run ? "helped" : "notStarted" });
    else if (run.won)
      rankable.push({ ...blank, status: "solved", solved: 1, ms: toHundredths(run.elapsedMs), count: run.count });
    else if (progress === undefined) others.push({ ...blank, status: "unsolved" });
    else rankable.push({ ...blank, status: "unsolved", progress, toGo });
  }
  return [...ranked(race.by, rankable), ...others.filter(({ run }) => run), ...others.filter(({ run }) => !run)];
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
      // Someone who tried and lost ground is no worse off than someone who did not start.
      progress: sum.progress + Math.max(progress, 0),
    });
  }
  const wasRanked = new Set(rounds.flat().flatMap(({ racer, rank }) => (rank ? racer.id : [])));
  const all = [...totals.values()];
  return [
    ...ranked(
      by,
      all.filter(({ racer }) => wasRanked.has(racer.id)),
    ),
    ...all.filter(({ racer }) => !wasRanked.has(racer.id)),
  ];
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
