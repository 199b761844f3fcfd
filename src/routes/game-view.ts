import { type GameView, stampOf } from "../../views/play/game-view.ts";
import { PlayPage } from "../../views/play/play-page.tsx";
import type { Markup } from "../../views/visit.ts";
import { progressOf } from "../play/score.ts";
import { findLevel, nextLevel } from "../puzzles/klotski/levels.ts";
import { randomToken } from "../signing.ts";
import type { SavedGame } from "../store/game-rows.ts";
import { shownPar } from "./coaching.ts";
import type { Ctx } from "./context.ts";
import { owns } from "./game-access.ts";
import { myGames } from "./my-games.ts";
import { isPoll, respond, unchanged } from "./respond.ts";

/** Someone who comes back later than this is greeted with the prompt, not with an old result. */
const NOTICE_LIFE_MS = 60_000;

export type Aside = Pick<GameView, "warning" | "typed">;

export async function renderGame(c: Ctx, saved: SavedGame, aside: Aside = {}): Promise<Markup> {
  const visit = c.get("visit");
  const now = c.get("services").clock();
  const { game, rev } = saved;
  const level = findLevel(game.track);
  // Only a win changes the score, so a move need not ask for it.
  const progress = game.won || !visit.fragment ? progressOf(await myGames(c)) : undefined;
  return PlayPage({
    visit,
    view: {
      ...aside,
      game,
      rev,
      par: shownPar(c, game),
      polled: isPoll(c),
      now,
      address: rev ? `/games/${saved.id}` : visit.address,
      key: rev && owns(c, saved) ? undefined : randomToken(),
      watching: !owns(c, saved),
      notice: game.notice && now - game.notice.at < NOTICE_LIFE_MS ? game.notice : undefined,
      score: progress?.score,
      next: game.won && level && progress ? nextLevel(level, progress.bests) : undefined,
    },
  });
}

export async function showGame(c: Ctx, saved: SavedGame): Promise<Response> {
  return (
    unchanged(c, stampOf({ rev: saved.rev, par: shownPar(c, saved.game) })) ?? respond(c, await renderGame(c, saved))
  );
}
