import { Hono } from "hono";
import { classCounters } from "../../actions/classroom/live-table.ts";
import { newestRaceLately } from "../../actions/racing/class-races.ts";
import { offerStamp, projectorStamp, tableStamp } from "../class-stamps.ts";
import type { AppEnv } from "../context.ts";
import { isPoll, polledNotes, unchanged } from "../polling.ts";

/** Answers a poll early, before the player is looked up, if nothing has changed. Other requests pass through. */
export const classPollRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret", async (c, next) => {
    const { services } = c.var;
    const [trueUntil, openedAt] = polledNotes(c).map(Number);
    const counters = services.clock() < trueUntil && (await classCounters(services, { secret: c.req.param("secret") }));
    return (counters && unchanged(c, tableStamp(counters, trueUntil, openedAt))) || (await next());
  })

  .use("/classes/:code", async (c, next) => {
    const newest = isPoll(c) && (await newestRaceLately(c.var.services, c.req.param("code")));
    return (newest && unchanged(c, offerStamp(newest.classId, newest.state))) || (await next());
  })

  .get("/classes/:code/projector", async (c, next) => {
    const counters = isPoll(c) && (await classCounters(c.var.services, { code: c.req.param("code") }));
    return (counters && unchanged(c, projectorStamp(counters))) || (await next());
  });
