import { Hono } from "hono";
import { HomePage } from "../../views/home-page.tsx";
import type { AppEnv } from "./context.ts";
import { myGames } from "./my-games.ts";
import { respond } from "./respond.ts";

const MOST_OFFERED = 3;

export const homeRoutes: Hono<AppEnv> = new Hono<AppEnv>().get("/", async (c) => {
  const underWay = (await myGames(c)).filter((game) => !game.won).slice(0, MOST_OFFERED);
  return respond(c, HomePage({ visit: c.get("visit"), underWay }));
});
