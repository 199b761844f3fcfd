import { Hono } from "hono";
import { StripUpdate } from "../../../views/racing/race-strip.tsx";
import { clockStart, entryOf, waitsUntil } from "../../racing/heat.ts";
import { racePath, roundPath } from "../../racing/race.ts";
import { standingsOf } from "../../racing/standings.ts";
import type { AppEnv } from "../context.ts";
import { firstSent } from "../first-sent.ts";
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
    const entry = running && entryOf(heat, player);
    if (!entry || !visit.fragment) return redirect(c, racePath(state.race));
    const standings = standingsOf(heat);
    const stamped = stampAndNews(c, state, standings, stripFacts(standings, player));
    const same = unchanged(c, stamped.stamp);
    if (same) return same;
    // The racer's game may not be in this reading yet, and then only the sending of the board tells when it began.
    const startedAt =
      entry.run?.startedAt ??
      clockStart(heat, entry.racer, firstSent(c, roundPath(heat.race, heat.round), entry.racer));
    const leftMs = waitsUntil(heat, entry, startedAt) - state.now;
    return respond(c, StripUpdate({ visit, heat, standings, player, leftMs, ...stamped }));
  });
