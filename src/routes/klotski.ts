import { Hono } from "hono";
import { ChapterPage, LevelsPage } from "../../views/menus/klotski/levels-page.tsx";
import { excerpt } from "../board/problem.ts";
import { newGame } from "../play/game.ts";
import { progressOf } from "../play/score.ts";
import { CHAPTERS } from "../puzzles/klotski/levels.ts";
import { findLevel } from "../puzzles/registry/levels.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { AppEnv } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { respond } from "../web/respond.ts";
import { serveDraft } from "./drafts.ts";
import { myGames } from "./my-games.ts";

export const klotskiRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => respond(c, LevelsPage({ visit: c.get("visit"), progress: progressOf(await myGames(c)) })))

  .get("/chapters/:chapter{\\d+}", async (c) => {
    const chapter = +c.req.param("chapter");
    if (!CHAPTERS[chapter - 1]) return c.notFound();
    return respond(c, ChapterPage({ visit: c.get("visit"), chapter, progress: progressOf(await myGames(c)) }));
  })

  .on(["GET", "POST"], "/:slug", async (c) => {
    const slug = c.req.param("slug");
    const level = findLevel(slug.toLowerCase());
    if (!level) throw new Refusal(404, c.get("visit").t.errors.noLevel(excerpt(slug)));
    const underWay = (await myGames(c)).find((game) => game.track === level.slug && !game.won);
    return await serveDraft(c, { game: newGame(openBoard(level.board)), underWay: underWay?.id });
  });
