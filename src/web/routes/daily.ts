import { Hono } from "hono";
import { DayPage } from "../../../views/daily/day-page.tsx";
import { dayProblemWords, zoneName } from "../../../views/daily/words.ts";
import { ErrorPage } from "../../../views/site/error-page.tsx";
import { describeDay } from "../../actions/daily/describe-day.ts";
import { startDaily } from "../../actions/daily/start-daily.ts";
import { minutesAhead } from "../../actions/daily/time-zones.ts";
import { today } from "../../actions/daily/today.ts";
import { readOpenDay } from "../../learning/daily.ts";
import type { Day } from "../../learning/daily-calendar.ts";
import { DAILY_KINDS } from "../../puzzles/registry/daily.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { zoneOf } from "../cookies.ts";
import { replyToStart } from "../game-replies.ts";
import { respond } from "../respond.ts";

/** Serves a page of the day in the address, or says why that day has no puzzles. */
async function onDay(c: Ctx, serve: (day: Day) => Promise<Response>): Promise<Response> {
  const { services, visit } = c.var;
  const { value: day, problem } = readOpenDay(c.req.param("date") ?? "", services.clock());
  if (problem) return respond(c, ErrorPage({ visit, message: dayProblemWords(visit.t, problem) }), 404);
  return await serve(day);
}

async function showDay(c: Ctx, day: Day): Promise<Response> {
  const { services, actor, visit } = c.var;
  const [zone, now] = [zoneOf(c), services.clock()];
  const midnight = { zoneName: zoneName(visit, zone, now), minutesAhead: minutesAhead(zone, now) };
  return respond(c, DayPage({ visit, day, midnight, ...(await describeDay(services, actor, day, zone)) }));
}

export const dailyRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", (c) => showDay(c, today(c.var.services, zoneOf(c))))

  .get("/:date", (c) => onDay(c, (day) => showDay(c, day)))

  .on(["GET", "POST"], "/:date/:kind", async (c) => {
    const kind = DAILY_KINDS.find((each) => each === c.req.param("kind"));
    if (!kind) return c.notFound();
    return await onDay(c, async (day) =>
      replyToStart(c, await startDaily(c.var.services, c.var.actor, { day, kind }, zoneOf(c))),
    );
  });
