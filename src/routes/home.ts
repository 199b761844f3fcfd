import { Hono } from "hono";
import { EndPage } from "../../views/menus/end-page.tsx";
import { HomePage } from "../../views/menus/home-page.tsx";
import { GuidePage } from "../../views/site/guide-page.tsx";
import { MusicPage } from "../../views/site/music-page.tsx";
import { PrivacyPage } from "../../views/site/privacy-page.tsx";
import { randomToken } from "../actions/signing.ts";
import { FLAGS } from "../play/flags.ts";
import { progressOf } from "../play/score.ts";
import type { AppEnv } from "../web/context.ts";
import { redirect, respond } from "../web/respond.ts";
import { myGames } from "./my-games.ts";
import { keepPlayer, setFlag } from "./visitor.ts";

export const homeRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => respond(c, HomePage({ visit: c.get("visit"), games: await myGames(c) })))
  .get("/privacy", (c) => respond(c, PrivacyPage({ visit: c.get("visit") })))
  .get("/guide", (c) => respond(c, GuidePage({ visit: c.get("visit") })))
  .get("/music", (c) => respond(c, MusicPage({ visit: c.get("visit") })))
  .get("/end", async (c) => respond(c, EndPage({ visit: c.get("visit"), progress: progressOf(await myGames(c)) })))
  .post("/end", (c) => {
    keepPlayer(c, randomToken());
    for (const flag of FLAGS) setFlag(c, flag, false);
    return redirect(c, "/");
  });
