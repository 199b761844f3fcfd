import { MOST_RESULTS } from "../../play/limits.ts";
import { countsTowards, isKeptWithClass } from "../../play/occasion.ts";
import { dealtSize, type GameSummary, gamesUnderWay } from "../../play/summary.ts";
import type { Services } from "../services.ts";

const SHRUNK_AT_ONCE = 250;

/** Shrinks a player's oldest games to their results, so that stars, records and streaks stay and play goes on. */
export async function makeRoom({ store: { games } }: Services, player: string): Promise<void> {
  const oldestFirst = (await games.ofPlayer(player)).filter((game) => game.player === player).reverse();
  const underWay = new Set(gamesUnderWay(oldestFirst.toReversed()).slice(0, SHRUNK_AT_ONCE));
  const whole = oldestFirst.filter((game) => !game.resultOnly && !underWay.has(game));
  // A class's work goes last, which takes thousands of games in that class.
  const old = whole.sort((a, b) => Number(isKeptWithClass(a)) - Number(isKeptWithClass(b))).slice(0, SHRUNK_AT_ONCE);
  // An abandoned deal is a result too, since it counts in the averages.
  const hasResult = (game: GameSummary) => game.won || dealtSize(game) !== undefined;
  const earnedNothing = (game: GameSummary) =>
    !game.level && !countsTowards(game, "lessons") && !countsTowards(game, "streak");
  const surplus = oldestFirst.filter((game) => game.resultOnly && earnedNothing(game)).slice(0, -MOST_RESULTS);
  await games.shrink(old.filter(hasResult).map(({ id }) => id));
  await games.remove([...old.filter((game) => !hasResult(game)), ...surplus].map(({ id }) => id));
}
