import { Hono } from "hono";
import type { AppEnv } from "../../context.ts";

export const klotskiRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(c, LevelsPage({ visit, progress: progressOf(await myGames(services, actor)) }));
  })

  .get("/chapters/:chapter{\\d+}", async (c) => {
    const { services, actor, visit } = c.var;
    const chapter = +c.req.param("chapter");
    if (!CHAPTERS[chapter - 1]) return c.notFound();
    return respond(c, ChapterPage({ visit, chapter, progress: progressOf(await myGames(services, actor)) }));
  })

  .on(["GET", "POST"], "/:slug", async (c) => {
    return await replyToStart(c, orRefuse(await startLevel(c.var.services, c.var.actor, c.req.param("slug"))));
  });
