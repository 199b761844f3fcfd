import { Hono } from "hono";
import { AskPage } from "../../views/coach/ask-page.tsx";
import { ReviewPage } from "../../views/coach/review-page.tsx";
import { SolutionPage } from "../../views/coach/solution-page.tsx";
import { helpAllowed } from "../../views/shared/visit.ts";
import { excerpt } from "../board/problem.ts";
import { restOfPlan } from "../play/coach.ts";
import type { Game } from "../play/game.ts";
import { replay, withBoards } from "../play/history.ts";
import { reviewJob } from "../solving/jobs.ts";
import type { SavedGame } from "../store/game-rows.ts";
import type { AppEnv, Ctx } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { respond } from "../web/respond.ts";
import { findGame, frozenGame, owns } from "./game-access.ts";

/** How many moves into a replay the address points. */
function readAt(c: Ctx, last: number): number {
  const text = c.req.query("at") ?? "0";
  if (!/^\d+$/.test(text) || +text > last)
    throw new Refusal(400, c.get("visit").t.coach.noSuchMove(excerpt(text), last));
  return +text;
}

export async function showReview(c: Ctx, game: Game, back: string, player?: string): Promise<Response> {
  const visit = c.get("visit");
  const moves = replay(game.puzzle, game.start, game.position.done);
  const at = readAt(c, moves.length);
  const review = await c.get("services").solver.ask(reviewJob(game));
  return respond(c, ReviewPage({ visit, game, moves, review, at, back, player }));
}

/** A GET never gives help that was not asked for by POST: it offers the form. */
function offer(c: Ctx, saved: SavedGame, page: "solution" | "review"): Response {
  return respond(c, AskPage({ visit: c.get("visit"), address: `/games/${saved.id}`, rev: saved.rev, page }));
}

export const replayRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/games/:id/solution", async (c) => {
    const visit = c.get("visit");
    const saved = await findGame(c);
    const { game } = saved;
    if (!owns(c, saved)) throw new Refusal(403, visit.t.coach.ownerOnly);
    if (game.won) throw new Refusal(409, visit.t.problems.alreadyWon({}));
    if (!helpAllowed(visit)) throw new Refusal(403, visit.t.problems.noHelp({}));
    const steps = restOfPlan(game);
    if (!steps) return offer(c, saved, "solution");
    const moves = withBoards(game.puzzle, game.position.board, steps);
    return respond(c, SolutionPage({ visit, game, moves, at: readAt(c, moves.length), back: `/games/${saved.id}` }));
  })

  .get("/games/:id/review", async (c) => {
    const saved = await findGame(c);
    if (!saved.game.won) {
      if (!owns(c, saved)) throw new Refusal(403, c.get("visit").t.coach.afterTheWin);
      if (!helpAllowed(c.get("visit"))) throw new Refusal(403, c.get("visit").t.problems.noHelp({}));
      if (!saved.game.helped) return offer(c, saved, "review");
    }
    return await showReview(c, saved.game, `/games/${saved.id}`);
  })

  .get("/play/review", async (c) => {
    const game = frozenGame(c);
    if (!game.won) throw new Refusal(403, c.get("visit").t.coach.afterTheWin);
    return await showReview(c, game, c.get("visit").address.replace("/review", ""));
  });
