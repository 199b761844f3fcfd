import { partialGoal } from "../board/goal.ts";
import type { Award, Level } from "../puzzles/puzzle.ts";
import { levelWithBoard } from "../puzzles/registry/levels.ts";
import { PUZZLES } from "../puzzles/registry/puzzles.ts";
import type { Game } from "./game.ts";
import { countsTowards } from "./occasion.ts";
import { type GameSummary, gamesUnderWay } from "./summary.ts";

interface LevelFacts extends Pick<GameSummary, "occasion" | "start" | "won" | "actedAt"> {
  hasPartialGoal: boolean;
}

/** The level whose stars a game can earn. Exercises earn none, and neither does opening a link to someone's win. */
export function levelAtStake(game: LevelFacts): Level | undefined {
  const counts = countsTowards(game, "stars") && !game.hasPartialGoal && !(game.won && game.actedAt === null);
  return counts ? levelWithBoard(game.start) : undefined;
}

export function levelPlayed({ setup: { puzzle, board }, occasion, attempt: { won, clock } }: Game): Level | undefined {
  const hasPartialGoal = !!partialGoal(board);
  return levelAtStake({ occasion, start: puzzle.writeBoard(board), won, actedAt: clock.actedAt, hasPartialGoal });
}

/** What a game has earned: nothing, unless it is a win on a level. */
export function awardFor({
  level,
  won,
  moves,
  helped,
}: Pick<GameSummary, "level" | "won" | "moves" | "helped">): Award | undefined {
  return won && level?.par ? PUZZLES[level.puzzle].award?.(level.par, moves, helped) : undefined;
}

export interface Progress {
  /** By slug: what the best game of each cleared level earned. */
  bests: Map<string, Award>;
  /** The slugs of the levels whose addresses lead back to a game. */
  underWay: Set<string>;
  score: number;
}

function isBetter(a: Award, b: Award): boolean {
  return (a.points - b.points || a.stars - b.stars || b.moves - a.moves) > 0;
}

export function progressOf(games: readonly GameSummary[]): Progress {
  const bests = new Map<string, Award>();
  const underWay = new Set(gamesUnderWay(games).flatMap(({ occasion }) => ("slug" in occasion ? occasion.slug : [])));
  for (const game of games) {
    const earned = awardFor(game);
    if (!game.level || !earned) continue;
    const best = bests.get(game.level.slug);
    if (!best || isBetter(earned, best)) bests.set(game.level.slug, earned);
  }
  return { bests, underWay, score: [...bests.values()].reduce((sum, { points }) => sum + points, 0) };
}
