import { Hono } from "hono";
import * as v from "valibot";
import { HistoryPage } from "../../../views/play/history-page.tsx";
import { SharePage } from "../../../views/play/share.tsx";
import { shownPar } from "../../actions/coach/par.ts";
import { type OpenGame, openGame } from "../../actions/games/open-game.ts";
import { putAside } from "../../actions/games/put-aside.ts";
import {
  copyGame,
  readFrozenLink,
  resumeIfHelped,
  startFromLink,
  unsavedGame,
} from "../../actions/games/start-game.ts";
import { pastMoves } from "../../play/history.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { readForm } from "../forms.ts";
import { readAt, readGameKey, readLinkQuery } from "../game-forms.ts";
import { replyToStart, showGame } from "../game-replies.ts";
import { previewing } from "../previews.ts";
import { redirect, respond } from "../respond.ts";
import { refuseIfLeftOpen } from "../same-player.ts";

const AsideForm = v.object({ back: v.optional(v.picklist(["/", "/me"]), "/") });

function showSubpage(c: Ctx, open: OpenGame): Response {
  const visit = previewing(c.var.visit, open);
  const { game } = open.saved;
  const props = { visit, game, back: visit.address.replace(/\/(share|history)\/?/, "") };
  if (c.req.param("page") === "history") {
    const moves = pastMoves(game);
    return respond(c, HistoryPage({ ...props, moves, at: readAt(c, moves.length) }));
  }
  return respond(c, SharePage({ ...props, par: game.attempt.won ? shownPar(c.var.services, open) : undefined }));
}

export const gameRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/games/:id", async (c) => {
    return await showGame(c, orRefuse(await openGame(c.var.services, c.var.actor, c.req.param("id"))));
  })

  .get("/games/:id/:page{history|share}", async (c) => {
    return showSubpage(c, orRefuse(await openGame(c.var.services, c.var.actor, c.req.param("id"))));
  })

  .post("/games/:id/copy", async (c) => {
    refuseIfLeftOpen(c);
    const id = orRefuse(await copyGame(c.var.services, c.var.actor, { id: c.req.param("id"), key: readGameKey(c) }));
    return redirect(c, `/games/${id}`);
  })

  .post("/games/:id/aside", async (c) => {
    refuseIfLeftOpen(c);
    const { back } = readForm(c, AsideForm);
    const id = orRefuse(await putAside(c.var.services, c.var.actor, c.req.param("id")));
    return redirect(c, `${back}?aside=${id}`);
  })

  .get("/play", async (c) => {
    const start = orRefuse(await startFromLink(c.var.services, c.var.actor, readLinkQuery(c)));
    return await replyToStart(c, await resumeIfHelped(c.var.services, c.var.actor, start));
  })
  .post("/play", async (c) =>
    replyToStart(c, orRefuse(await startFromLink(c.var.services, c.var.actor, readLinkQuery(c)))),
  )
  .get("/play/:page{history|share}", (c) => {
    const game = orRefuse(readFrozenLink(readLinkQuery(c)));
    return showSubpage(c, unsavedGame(c.var.services, c.var.actor, { game }, ""));
  });
