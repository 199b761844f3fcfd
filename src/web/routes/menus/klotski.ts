import { Hono } from "hono";
import { CourtyardsPage, WorldPage } from "../../../../views/menus/klotski/block-pages.tsx";
import { ChapterPage, LevelsPage } from "../../../../views/menus/klotski/levels-page.tsx";
import { myGames } from "../../../actions/games/my-games.ts";
import { startLevel } from "../../../actions/games/start-game.ts";
import { levelToPlay } from "../../../learning/fresh-board.ts";
import { progressOf } from "../../../play/score.ts";
import { CHAPTERS } from "../../../puzzles/klotski/levels.ts";
import type { AppEnv } from "../../context.ts";
import { orRefuse } from "../../errors.ts";
import { replyToStart } from "../../game-replies.ts";
import { respond } from "../../respond.ts";

export const klotskiRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    const games = await myGames(services, actor);
    return respond(c, LevelsPage({ visit, progress: progressOf(games), next: levelToPlay(games) }));
  })

  .get("/chapters/:chapter{\\d+}", async (c) => {
    const { services, actor, visit } = c.var;
    const chapter = +c.req.param("chapter");
    if (!CHAPTERS[chapter - 1]) return c.notFound();
    return respond(c, ChapterPage({ visit, chapter, progress: progressOf(await myGames(services, actor)) }));
  })

  .get("/:shelf{world|courtyards}", async (c) => {
    const { services, actor, visit } = c.var;
    const Page = c.req.param("shelf") === "world" ? WorldPage : CourtyardsPage;
    return respond(c, Page({ visit, progress: progressOf(await myGames(services, actor)) }));
  })

  .on(["GET", "POST"], "/:slug", async (c) => {
    return await replyToStart(c, orRefuse(await startLevel(c.var.services, c.var.actor, c.req.param("slug"))));
  });
