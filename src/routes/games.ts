import { Hono } from "hono";
import { HistoryPage } from "../../views/play/history-page.tsx";
import { SharePage } from "../../views/play/share.tsx";
import { copyOf, type Game } from "../play/game.ts";
import { type AppEnv, type Ctx, field } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { redirect, respond } from "../web/respond.ts";
import { serveDraft, unsaved } from "./drafts.ts";
import { findGame, frozenGame, owns, saveGame } from "./game-access.ts";
import { showGame } from "./game-view.ts";
import { submit } from "./submit.ts";

function showExtra(c: Ctx, game: Game): Response {
  const visit = c.get("visit");
  const page = c.req.param("page") === "share" ? SharePage : HistoryPage;
  return respond(c, page({ visit, game, back: visit.address.replace(/\/(share|history)\/?/, "") }));
}

export const gameRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/play", (c) => serveDraft(c, { game: frozenGame(c) }))
  .get("/play/:page{history|share}", (c) => showExtra(c, frozenGame(c)))

  .get("/games/:id", async (c) => await showGame(c, await findGame(c)))
  .get("/games/:id/:page{history|share}", async (c) => showExtra(c, (await findGame(c)).game))

  .post("/games/:id", async (c) => {
    const saved = await findGame(c, +field(c, "rev"));
    if (!owns(c, saved)) throw new Refusal(403, c.get("visit").t.errors.notYours);
    return await submit(c, saved);
  })

  .post("/games/:id/copy", async (c) => {
    const { game } = await findGame(c);
    if (game.won) throw new Refusal(409, c.get("visit").t.problems.alreadyWon({}));
    const copy = { ...unsaved(c, copyOf(game)), rev: 1 };
    await saveGame(c, copy);
    return redirect(c, `/games/${copy.id}`);
  });
