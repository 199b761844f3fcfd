import { Hono } from "hono";
import { AskPage } from "../../../views/coach/ask-page.tsx";
import { ReviewPage } from "../../../views/coach/review-page.tsx";
import { SolutionPage } from "../../../views/coach/solution-page.tsx";
import type { Visit } from "../../../views/shared/visit.ts";
import { openReview, openSolution, reviewFrozenGame } from "../../actions/coach/replays.ts";
import type { OpenGame } from "../../actions/games/open-game.ts";
import { openGame } from "../../actions/games/open-game.ts";
import { readFrozenLink } from "../../actions/games/start-game.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { readAt, readLinkQuery } from "../game-forms.ts";
import { respond } from "../respond.ts";

async function gameInAddress(c: Ctx): Promise<{ open: OpenGame; visit: Visit; back: string }> {
  const open = orRefuse(await openGame(c.var.services, c.var.actor, c.req.param("id") ?? ""));
  return { open, visit: { ...c.var.visit, seat: open.seat }, back: `/games/${open.saved.id}` };
}

export const replayRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/games/:id/solution", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const found = orRefuse(openSolution(open));
    if (found.kind === "offer")
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "solution" }));
    return respond(c, SolutionPage({ ...found, visit, back, at: readAt(c, found.moves.length) }));
  })

  .get("/games/:id/review", async (c) => {
    const { open, visit, back } = await gameInAddress(c);
    const found = orRefuse(await openReview(c.var.services, open));
    if (found.kind === "offer")
      return respond(c, AskPage({ visit, address: back, rev: open.saved.rev, page: "review" }));
    return respond(c, ReviewPage({ ...found, visit, back, at: readAt(c, found.moves.length) }));
  })

  .get("/play/review", async (c) => {
    const { services, visit } = c.var;
    const found = orRefuse(await reviewFrozenGame(services, orRefuse(readFrozenLink(readLinkQuery(c)))));
    const back = visit.address.replace("/review", "");
    return respond(c, ReviewPage({ ...found, visit, back, at: readAt(c, found.moves.length) }));
  });
