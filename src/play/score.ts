import type { Award } from "../puzzles/puzzle.ts";
import { findLevel } from "../puzzles/registry/levels.ts";
import { PUZZLES } from "../puzzles/registry/puzzles.ts";

/** What scores and records need to know of a game. */
export interface Attempt {
  track: string | null;
  moves: number;
  steps: number;
  won: boolean;
  helped: boolean;
  firstAttempt: boolean;
  elapsedMs: number;
  actedAt: number | null;
}

/** What lists need of a game. */
export interface GameSummary extends Attempt {
  id: string;
  /** The start, as canonical text. */
  start: string;
  places: string;
  pupil: string | null;
  slot: number | null;
  effort: number;
  restarts: number;
}

/** What a game has earned: nothing, unless it is a win on a level. */
export function awardFor({
  track,
  won,
  moves,
  helped,
}: Pick<Attempt, "track" | "won" | "moves" | "helped">): Award | undefined {
  const level = won ? findLevel(track) : undefined;
  return level?.par ? PUZZLES[level.puzzle].award?.(level.par, moves, helped) : undefined;
}

export interface Progress {
  /** By slug: the most points, the most stars and the fewest moves of each cleared level. */
  bests: Map<string, Award>;
  underWay: Set<string>;
  score: number;
}

export function progressOf(attempts: readonly Attempt[]): Progress {
  const bests = new Map<string, Award>();
  const underWay = new Set<string>();
  for (const attempt of attempts) {
    const level = findLevel(attempt.track);
    if (level && !attempt.won) underWay.add(level.slug);
    const earned = awardFor(attempt);
    if (!level || !earned) continue;
    const best = bests.get(level.slug) ?? earned;
    bests.set(level.slug, {
      points: Math.max(best.points, earned.points),
      stars: Math.max(best.stars, earned.stars),
      moves: Math.min(best.moves, earned.moves),
    });
  }
  return { bests, underWay, score: [...bests.values()].reduce((sum, { points }) => sum + points, 0) };
}

export interface SizeRecord {
  size: string;
  bestSteps: number;
  bestMs: number;
  /** Over the last five, or as many as there are. */
  recent: { count: number; steps: number; ms: number };
}

const AVERAGED = 5;

/** Number boards' records, from first, unhelped attempts at signed deals. */
export function recordsOf(attempts: readonly Attempt[]): SizeRecord[] {
  const counted = attempts.filter(({ won, firstAttempt, helped }) => won && firstAttempt && !helped);
  counted.sort((a, b) => (b.actedAt ?? 0) - (a.actedAt ?? 0));
  const sizes = [...new Set(counted.map(({ track }) => track ?? ""))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  return sizes.map((size) => {
    const all = counted.filter(({ track }) => track === size);
    const recent = all.slice(0, AVERAGED);
    const mean = (key: "steps" | "elapsedMs") => recent.reduce((sum, attempt) => sum + attempt[key], 0) / recent.length;
    return {
      size,
      bestSteps: Math.min(...all.map(({ steps }) => steps)),
      bestMs: Math.min(...all.map(({ elapsedMs }) => elapsedMs)),
      recent: { count: recent.length, steps: mean("steps"), ms: mean("elapsedMs") },
    };
  });
}
