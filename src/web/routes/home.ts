import { Hono } from "hono";
import { HomePage } from "../../../views/menus/home-page.tsx";
import { PuzzlesPage } from "../../../views/menus/puzzles-page.tsx";
import { GuidePage } from "../../../views/site/guide-page.tsx";
import { MusicPage } from "../../../views/site/music-page.tsx";
import { PrivacyPage } from "../../../views/site/privacy-page.tsx";
import { currentStreak } from "../../actions/daily/today.ts";
import { allMyGames, myGames } from "../../actions/games/my-games.ts";
import { freshBoard, freshBoardPath } from "../../learning/fresh-board.ts";
import { nextStep } from "../../learning/next-step.ts";
import { ALL_PUZZLES } from "../../puzzles/registry/puzzles.ts";
import type { AppEnv } from "../context.ts";
import { zoneOf } from "../cookies.ts";
import { redirect, respond } from "../respond.ts";

export const homeRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services, actor, visit } = c.var;
    const games = await allMyGames(services, actor);
    const { today } = currentStreak(services, games, zoneOf(c));
    const step = nextStep(games, today, visit.seats);
    const aside = games.find(({ id, putAside }) => putAside && id === c.req.query("aside"));
    return respond(c, HomePage({ visit: { ...visit, address: "/" }, step, aside }));
  })
  .get("/next/:puzzle", async (c) => {
    const puzzle = ALL_PUZZLES.find(({ kind }) => kind === c.req.param("puzzle"));
    if (!puzzle) return c.notFound();
    const board = freshBoard(await myGames(c.var.services, c.var.actor), puzzle);
    return redirect(c, board ? freshBoardPath(board) : "/daily");
  })
  // With a query, this address is a link to a position.
  .get("/play", async (c, next) => {
    const { services, actor, visit } = c.var;
    if (visit.address.includes("?")) return await next();
    return respond(c, PuzzlesPage({ visit, games: await myGames(services, actor) }));
  })
  .get("/privacy", (c) => respond(c, PrivacyPage({ visit: c.var.visit })))
  .get("/guide", (c) => respond(c, GuidePage({ visit: c.var.visit })))
  .get("/music", (c) => respond(c, MusicPage({ visit: c.var.visit })));
