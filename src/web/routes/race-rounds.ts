import { Hono } from "hono";
import { StripUpdate } from "../../../views/racing/race-strip.tsx";
import { startRound } from "../../actions/racing/start-round.ts";
import { entryOf } from "../../racing/heat.ts";
import { racePath, roundPath } from "../../racing/race.ts";
import { standingsOf } from "../../racing/standings.ts";
import type { AppEnv } from "../context.ts";
import { noteFirstSent, readFirstSent } from "../first-sent.ts";
import { replyToStart } from "../game-replies.ts";
import { unchanged } from "../polling.ts";
import { raceInAddress, stampAndNews, stripFacts } from "../race-replies.ts";
import { redirect, respond } from "../respond.ts";

export const raceRoundRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .on(["GET", "POST"], "/races/:code/:number{\\d+}", async (c) => {
    const { race, now } = await raceInAddress(c);
    const round = Number(c.req.param("number")) - 1;
    const path = roundPath(race, round);
    const noted = readFirstSent(c, path);
    // If a POST has no record of when the board was sent, the racer's clock runs from the start of the round.
    const sentAt = noted ?? (c.req.method === "POST" ? 0 : now);
    const start = await startRound(c.var.services, c.var.actor, { race, round, sentAt });
    if (!start) return redirect(c, racePath(race));
    if (noted === undefined) noteFirstSent(c, path, sentAt);
    return await replyToStart(c, start);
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
