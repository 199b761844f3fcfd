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
  untimed: boolean;
  actedAt: number | null;
}

/** What lists need of a game. */
export interface GameSummary extends Attempt {
  id: string;
  /** The start, as canonical text. */
  start: string;
  places: string;
  /** As `writeContext` writes it. */
  context: string | null;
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
  /** By slug: what the best game of each cleared level earned. */
  bests: Map<string, Award>;
  underWay: Set<string>;
  score: number;
}

/** From games with the last touched first: those with a move made, and no later game of the same level, size or board. */
export function gamesUnderWay(games: readonly GameSummary[]): GameSummary[] {
  const subjectOf = ({ context, track, start }: GameSummary) => context ?? track ?? start;
  const latest = new Map(games.toReversed().map((game) => [subjectOf(game), game]));
  return games.filter((game) => !game.won && game.steps > 0 && latest.get(subjectOf(game)) === game);
}

function isBetter(a: Award, b: Award): boolean {
  return (a.points - b.points || a.stars - b.stars || b.moves - a.moves) > 0;
}

export function progressOf(attempts: readonly GameSummary[]): Progress {
  const bests = new Map<string, Award>();
  const underWay = new Set(gamesUnderWay(attempts).flatMap(({ track }) => track ?? []));
  for (const attempt of attempts) {
    const level = findLevel(attempt.track);
    const earned = awardFor(attempt);
    if (!level || !earned) continue;
    const best = bests.get(level.slug);
    if (!best || isBetter(earned, best)) bests.set(level.slug, earned);
  }
  return { bests, underWay, score: [...bests.values()].reduce((sum, { points }) => sum + points, 0) };
}
