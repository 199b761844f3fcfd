import { type Daily, dailyOccasion, dailySetup } from "../../learning/daily.ts";
import type { Day } from "../../learning/daily-calendar.ts";
import { firstWin } from "../../learning/daily-results.ts";
import { newGame, withAttempt } from "../../play/game.ts";
import { sameOccasion } from "../../play/occasion.ts";
import { myGames } from "../games/my-games.ts";
import type { Start } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";
import { endOf } from "./time-zones.ts";

/** A game is stored only at its first move. Someone who opens it just before midnight has this long to make one. */
const FIRST_LOOK_MS = 5 * 60_000;

/** How long a game that is begun now counts for its day. Null if that day is over. */
export function countsUntil(day: Day, zone: string, now: number): number | null {
  return now < endOf(zone, day) + FIRST_LOOK_MS ? endOf(zone, day + 1) : null;
}

/** Resumes the player's unfinished game of this puzzle if there is one, so that its effort and help still count. */
export async function startDaily(services: Services, actor: Actor, daily: Daily, zone: string): Promise<Start> {
  const games = await myGames(services, actor);
  const setup = dailySetup(daily);
  const replay = firstWin(games, daily) !== undefined;
  const occasion = dailyOccasion(daily, replay);
  const underWay = games.find((game) => !game.won && sameOccasion(game.occasion, occasion));
  // The same board may have been played with hints from a shared link.
  const start = setup.puzzle.writeBoard(setup.board);
  const helped = !replay && games.some((game) => game.helped && game.start === start);
  const attempt = { helped, countsUntil: countsUntil(daily.day, zone, services.clock()) };
  return { game: withAttempt(newGame(setup, occasion), attempt), underWay: underWay?.id };
}
