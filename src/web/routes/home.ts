import { Hono } from "hono";
import { EndPage } from "../../../views/menus/end-page.tsx";
import { HomePage } from "../../../views/menus/home-page.tsx";
import { GuidePage } from "../../../views/site/guide-page.tsx";
import { MusicPage } from "../../../views/site/music-page.tsx";
import { PrivacyPage } from "../../../views/site/privacy-page.tsx";
import { myGames } from "../../actions/games/my-games.ts";
import { randomToken } from "../../actions/signing.ts";
import { FLAGS } from "../../play/flags.ts";
import { progressOf } from "../../play/score.ts";
import type { AppEnv } from "../context.ts";
import { setFlag, setPlayerCookie } from "../cookies.ts";
import { redirect, respond } from "../respond.ts";

export const homeRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(c, HomePage({ visit, games: await myGames(services, actor) }));
  })
  .get("/privacy", (c) => respond(c, PrivacyPage({ visit: c.var.visit })))
  .get("/guide", (c) => respond(c, GuidePage({ visit: c.var.visit })))
  .get("/music", (c) => respond(c, MusicPage({ visit: c.var.visit })))

  .get("/end", async (c) => {
    const { services, actor, visit } = c.var;
    return respond(c, EndPage({ visit, progress: progressOf(await myGames(services, actor)) }));
  })
  .post("/end", (c) => {
    setPlayerCookie(c, randomToken());
    for (const flag of FLAGS) setFlag(c, flag, false);
    return redirect(c, "/");
  });
