import { Hono } from "hono";
import { AskPage } from "../../../views/coach/ask-page.tsx";
import { markWaiting } from "../../../views/coach/review-pending.tsx";
import { SolutionPage } from "../../../views/coach/solution-page.tsx";
import { gamePreview } from "../../../views/play/preview.ts";
import { type Visit, withQuery } from "../../../views/shared/visit.ts";
import { openReview, openSolution, reviewFrozenGame, withheld } from "../../actions/coach/replays.ts";
import type { ReviewedGame } from "../../actions/coach/review.ts";
import { type OpenGame, openGame } from "../../actions/games/open-game.ts";
import { readFrozenLink } from "../../actions/games/start-game.ts";
import { isMappable } from "../../play/journey.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { readAt, readLinkQuery } from "../game-forms.ts";
import { showMap } from "../map-replies.ts";
import { showPractice } from "../practice-replies.ts";
import { previewing } from "../previews.ts";
import { redirect, respond } from "../respond.ts";
import { mayWait, showReview } from "../review-replies.ts";

async function gameInAddress(c: Ctx): Promise<{ open: OpenGame; visit: Visit; back: string }> {
  const open = orRefuse(await openGame(c.var.services, c.var.actor, c.req.param("id") ?? ""));
  const { id, moved, game } = open.saved;
  const address = game.attempt.won ? c.var.visit.address : withQuery(c.var.visit.address, "from", moved.rev);
  return { open, visit: { ...previewing(c.var.visit, open), address, seat: open.seat }, back: `/games/${id}` };
}

/** A replay's links say which position they are from. If the game has moved on, the replay starts afresh. */
function restartIfMovedOn(c: Ctx, { saved }: OpenGame): Response | undefined {
  const from = c.req.query("from");
  return from === undefined || from === String(saved.moved.rev) ? undefined : redirect(c, c.req.path);
}

/** The part of the query that describes a frozen link's game. */
function frozenQuery(c: Ctx): string {
  const pairs = c.var.visit.address.split("?")[1]?.split("&") ?? [];
  return pairs.filter((pair) => /^(board|moves|beat|ms|helped)=/.test(pair)).join("&");
}

async function reviewLink(c: Ctx): Promise<{ found: ReviewedGame; visit: Visit }> {
  const { services, visit } = c.var;
  const game = orRefuse(readFrozenLink(readLinkQuery(c)));
  const found = orRefuse(await reviewFrozenGame(services, game, mayWait(c)));
  return { found, visit: { ...visit, preview: gamePreview(visit, { game, stored: false }) } };
}

export const replayRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/games/:id/solution", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const afresh = restartIfMovedOn(c, open);
    if (afresh) return afresh;
    const found = orRefuse(await openSolution(c.var.services, open));
    if (found.kind === "offer")
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "solution" }));
    return respond(c, SolutionPage({ ...found, visit, back, at: readAt(c, found.moves.length) }));
  })

  .get("/games/:id/review", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const afresh = restartIfMovedOn(c, open);
    if (afresh) return afresh;
    const found = orRefuse(await openReview(c.var.services, open, mayWait(c)));
    if (found.kind === "offer")
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "review" }));
    return await showReview(c, found, { visit, back, practice: `${back}/practice`, mapAddress: `${back}/map` });
  })

  .get("/games/:id/map", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const instead = isMappable(open.saved.game.setup) && withheld(open);
    if (instead && orRefuse(instead))
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "map" }));
    return restartIfMovedOn(c, open) ?? (await showMap(c, open.saved.game, { visit, back }));
  })

  .get("/play/map", async (c) => {
    const game = orRefuse(readFrozenLink(readLinkQuery(c)));
    const visit = { ...c.var.visit, preview: gamePreview(c.var.visit, { game, stored: false }) };
    return await showMap(c, game, { visit, back: `/play?${frozenQuery(c)}` });
  })

  .on(["GET", "POST"], "/games/:id/practice", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const found = orRefuse(await openReview(c.var.services, open, mayWait(c)));
    if (found.kind === "offer")
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "review" }));
    return await showPractice(c, found, { visit, address: `${back}/practice`, back: `${back}/review` });
  })

  .on(["GET", "POST"], "/play/practice", async (c) => {
    const { found, visit } = await reviewLink(c);
    const query = frozenQuery(c);
    return await showPractice(c, found, { visit, address: `/play/practice?${query}`, back: `/play/review?${query}` });
  })

  .get("/play/review", async (c) => {
    const { found, visit } = await reviewLink(c);
    const back = markWaiting(visit, false).address.replace("/review", "");
    const practice = `/play/practice?${frozenQuery(c)}`;
    return await showReview(c, found, { visit, back, practice, mapAddress: `/play/map?${frozenQuery(c)}` });
  });
