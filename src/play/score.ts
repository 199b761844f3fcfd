import { findLevel } from "../puzzles/klotski/levels.ts";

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

export interface Award {
  points: number;
  stars: number;
  moves: number;
}

export function award(par: number, moves: number, helped: boolean): Award {
  // One division, so that an exact half is not lost to rounding error.
  const full = Math.round((5 * par * (moves + par)) / moves);
  if (helped) return { points: Math.floor(full / 2), stars: 1, moves };
  return { points: full, stars: moves <= par ? 3 : moves <= 1.5 * par ? 2 : 1, moves };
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
  for (const { track, won, moves, helped } of attempts) {
    const level = findLevel(track);
    if (level && !won) underWay.add(level.slug);
    if (!level?.par || !won) continue;
    const earned = award(level.par, moves, helped);
    const best = bests.get(level.slug) ?? earned;
    bests.set(level.slug, {
      points: Math.max(best.points, earned.points),
      stars: Math.max(best.stars, earned.stars),
      moves: Math.min(best.moves, moves),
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
