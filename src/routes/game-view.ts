import { PlayPage } from "../../views/play/play-page.tsx";
import { type GameView, stampOf } from "../../views/play/play-props.ts";
import type { Markup } from "../../views/shared/visit.ts";
import { helpAllowed } from "../../views/shared/visit.ts";
import { randomToken } from "../actions/signing.ts";
import { progressOf } from "../play/score.ts";
import { findLevel, nextLevel } from "../puzzles/registry/levels.ts";
import type { SavedGame } from "../store/game-rows.ts";
import type { Ctx } from "../web/context.ts";
import { isPoll, respond, unchanged } from "../web/respond.ts";
import { shownPar } from "./coaching.ts";
import { owns } from "./game-access.ts";
import { myGames } from "./my-games.ts";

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
      helpAllowed: helpAllowed(visit),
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
