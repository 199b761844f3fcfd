import { Hono } from "hono";
import { StripUpdate } from "../../../views/racing/race-strip.tsx";
import { entryOf } from "../../racing/heat.ts";
import { racePath } from "../../racing/race.ts";
import { standingsOf } from "../../racing/standings.ts";
import type { AppEnv } from "../context.ts";
import { isPoll, unchanged } from "../polling.ts";
import { raceInAddress, showRace, stampAndNews, stripFacts } from "../race-replies.ts";
import { redirect, respond } from "../respond.ts";

/**
 * Answers a race's polls without looking the player up, so that they cost the database nothing for each racer. They show
 * only what anyone with the race's code may see.
 */
export const racePollRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on("GET", ["/races/:code", "/races/:code/projector"], async (c, next) => {
    if (!isPoll(c) || !c.var.visit.fragment) return await next();
    return await showRace(c, await raceInAddress(c), { projected: c.req.path.endsWith("/projector") });
  })

  .get("/races/:code/:number{\\d+}/standings", async (c) => {
    const { visit, actor } = c.var;
    const { player } = actor;
    const state = await raceInAddress(c);
    const { heat } = state;
    const running = heat?.round === Number(c.req.param("number")) - 1 && state.phase === "running";
    if (!running || !visit.fragment || !entryOf(heat, player)) return redirect(c, racePath(state.race));
    const standings = standingsOf(heat);
    const stamped = stampAndNews(c, state, standings, stripFacts(standings, player));
    return unchanged(c, stamped.stamp) ?? respond(c, StripUpdate({ visit, heat, standings, player, ...stamped }));
  });
