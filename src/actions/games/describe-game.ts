import type { GameFacts } from "../../play/game-facts.ts";
import { levelPlayed, progressOf } from "../../play/score.ts";
import { recordsSetBy, seriesOf } from "../../play/solves.ts";
import { dealtSize } from "../../play/summary.ts";
import { nextLevel } from "../../puzzles/registry/levels.ts";
import type { Actor, Services } from "../services.ts";
import { myGames } from "./my-games.ts";
import { helpAllowed, isOutOfTime, type OpenGame } from "./open-game.ts";

/** Someone who comes back later than this is greeted with the prompt, not with an old result. */
const NOTICE_LIFE_MS = 60_000;

/** Only a win changes the score, so a page that already has it need not ask for it. */
export async function describeGame(
  services: Services,
  actor: Actor,
  open: OpenGame,
  { withScore }: { withScore: boolean },
): Promise<GameFacts> {
  const now = services.clock();
  const { id, game } = open.saved;
  const { won, notice } = game.attempt;
  const [level, size] = [won && levelPlayed(game), won && dealtSize(game)];
  const games = won || withScore ? await myGames(services, actor) : undefined;
  const progress = games && progressOf(games);
  const series = size && games ? seriesOf(games, size) : undefined;
  return {
    now,
    endsAt: open.contest?.endsAt,
    outOfTime: isOutOfTime(open, now),
    watching: !open.owned,
    helpAllowed: helpAllowed(open),
    notice: notice && now - notice.at < NOTICE_LIFE_MS ? notice : undefined,
    score: progress?.score,
    next: level && progress ? nextLevel(level, progress.bests) : undefined,
    records: series && recordsSetBy(id, series),
    averages: series?.solves.find((solve) => solve.game.id === id)?.averages,
  };
}
