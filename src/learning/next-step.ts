// The latest thing that the player did decides where the home page's main button leads. If it is unfinished, the button
// continues it. Otherwise the button leads to more of the same: the course, the daily puzzles, or a board of that puzzle.

import { policyOf, pupilOf } from "../play/occasion.ts";
import { type GameSummary, gamesUnderWay } from "../play/summary.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { openBoard, PUZZLES } from "../puzzles/registry/puzzles.ts";
import { type Exercise, exerciseAfter, exercisesOf, findExercise, LESSONS } from "./courses.ts";
import { type Daily, dailyOf, dailyPath } from "./daily.ts";
import type { Day } from "./daily-calendar.ts";
import { dailyToPlay, firstWin } from "./daily-results.ts";
import { type FreshBoard, freshBoard } from "./fresh-board.ts";
import { courseFrom, exerciseIdOf, firstToOffer } from "./progress.ts";

/** Classes belong to a higher layer, so the caller says what a `Class` is. */
export type NextStep<Class = never> =
  | { kind: "game"; game: GameSummary }
  | { kind: "class"; class: Class }
  /** `begun` is false at the very start of a course. */
  | { kind: "lesson"; exercise: Exercise; begun: boolean }
  | { kind: "daily"; path: string }
  | FreshBoard;

/** `games` has the last touched first. `seats` has the player's place in each of their classes. */
export function nextStep<Class>(
  games: readonly GameSummary[],
  today: Day,
  seats: readonly { pupil: { id: string }; class: Class }[],
): NextStep<Class> {
  const underWay = new Set(gamesUnderWay(games));
  const latest = games.find((game) => game.won || (underWay.has(game) && !game.putAside));
  if (!latest) return firstStep(games);

  if (!latest.won && policyOf(latest).resumedFrom === "the player's pages") return { kind: "game", game: latest };
  // The teacher may have hidden the puzzle since, so the class's page says what is left to do.
  const seat = latest.occasion.kind === "class" && seats.find(({ pupil }) => pupil.id === pupilOf(latest));
  if (seat && !latest.won) return { kind: "class", class: seat.class };

  const done = findExercise(exerciseIdOf(latest));
  // The last exercise ends the course, even for a player who has skipped some.
  const exercise = done && exerciseAfter(done) && firstToOffer(games, courseFrom(done));
  if (exercise) return { kind: "lesson", exercise, begun: true };

  const daily = dailyOf(latest) && dailyToOffer(games, today, puzzleOf(latest));
  return daily ? { kind: "daily", path: dailyPath(daily) } : boardStep(games, puzzleOf(latest));
}

/** A player with no win and nothing to continue is offered the course of the puzzle that they last touched. */
function firstStep(games: readonly GameSummary[]): NextStep {
  const puzzle = games.length > 0 ? puzzleOf(games[0]) : PUZZLES[LESSONS[0].puzzle];
  const course = exercisesOf(puzzle.kind);
  const tried = games.length > 0 && findExercise(exerciseIdOf(games[0]));
  const exercise = firstToOffer(games, tried ? courseFrom(tried) : course);
  return exercise ? { kind: "lesson", exercise, begun: exercise !== course[0] } : boardStep(games, puzzle);
}

function boardStep(games: readonly GameSummary[], puzzle: Puzzle): NextStep {
  return freshBoard(games, puzzle) ?? { kind: "daily", path: "/daily" };
}

/** One of today's unsolved puzzles. Putting one aside is enough of them for the day. */
function dailyToOffer(games: readonly GameSummary[], today: Day, latest: Puzzle): Daily | undefined {
  if (games.some((game) => game.putAside && dailyOf(game)?.day === today)) return undefined;
  // A player who comes only for the daily deal is not sent to the other puzzle.
  const onlyDeals = games.every((game) => !game.won || !dailyOf(game) || puzzleOf(game).deals);
  if (!onlyDeals) return dailyToPlay(games, today);
  const daily = { day: today, kind: latest.kind };
  return firstWin(games, daily) ? undefined : daily;
}

function puzzleOf({ start }: GameSummary): Puzzle {
  return openBoard(start).puzzle;
}
