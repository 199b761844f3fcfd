import { type Daily, dailyOccasion, dailySetup } from "../../learning/daily.ts";
import { firstWin } from "../../learning/daily-results.ts";
import { newGame, withAttempt } from "../../play/game.ts";
import { sameOccasion } from "../../play/occasion.ts";
import { myGames } from "../games/my-games.ts";
import type { Start } from "../games/start-game.ts";
import type { Actor, Services } from "../services.ts";

/** Resumes the player's unfinished game of this puzzle if there is one, so that its effort and help still count. */
export async function startDaily(services: Services, actor: Actor, daily: Daily): Promise<Start> {
  const games = await myGames(services, actor);
  const setup = dailySetup(daily);
  const replay = firstWin(games, daily) !== undefined;
  const occasion = dailyOccasion(daily, replay);
  const underWay = games.find((game) => !game.won && sameOccasion(game.occasion, occasion));
  // The same board may have been played with hints from a shared link.
  const start = setup.puzzle.writeBoard(setup.board);
  const helped = !replay && games.some((game) => game.helped && game.start === start);
  return { game: withAttempt(newGame(setup, occasion), { helped }), underWay: underWay?.id };
}
