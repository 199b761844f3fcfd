import { progressOf } from "../play/score.ts";
import { type GameSummary, gamesUnderWay } from "../play/summary.ts";
import type { Level } from "../puzzles/puzzle.ts";
import { LEVELS, nextLevel } from "../puzzles/registry/levels.ts";
import { dailyOf, dailyPath } from "./daily.ts";
import type { Day } from "./daily-calendar.ts";
import { dailyToPlay } from "./daily-results.ts";
import { nextExercise } from "./progress.ts";

export type NextStep =
  | { kind: "game"; game: GameSummary }
  | { kind: "lesson"; path: string; begun: boolean }
  | { kind: "level"; level: Level }
  | { kind: "daily"; path: string };

export const EASIEST_LEVEL: Level = LEVELS.find(({ opening }) => opening === 1) ?? LEVELS[0];

/** The first uncleared level after the one last won, or else the easiest. Undefined once all are cleared. */
export function levelToPlay(games: readonly GameSummary[]): Level | undefined {
  const { bests } = progressOf(games);
  const last = games.find(({ won, level }) => won && level)?.level;
  const level = last ? nextLevel(last, bests) : EASIEST_LEVEL;
  return bests.has(level.slug) ? undefined : level;
}

/** Where the home page's main button leads. `games` has the last touched first. */
export function nextStep(games: readonly GameSummary[], today: Day): NextStep {
  const [game] = gamesUnderWay(games);
  if (game) return { kind: "game", game };

  const wins = games.filter(({ won }) => won);
  const exercise = nextExercise(games);
  if (exercise && (exercise.begun || wins.length === 0)) return { kind: "lesson", ...exercise };

  const level = levelToPlay(games);
  const daily = dailyToPlay(games, today);
  // A player who has won daily puzzles but no level is offered a daily puzzle rather than a level.
  const comesDaily = wins.some(dailyOf) && !wins.some((win) => win.level);
  if (level && !(daily && comesDaily)) return { kind: "level", level };
  return { kind: "daily", path: daily ? dailyPath(daily) : "/daily" };
}
