import { Hono } from "hono";
import { ClassPage } from "../../../views/classroom/class-page.tsx";
import { ProjectorPage } from "../../../views/classroom/projector-page.tsx";
import { WeekTasksPage } from "../../../views/classroom/week-tasks-page.tsx";
import { WorksheetPage } from "../../../views/classroom/worksheet-page.tsx";
import { OfferUpdate } from "../../../views/racing/class-races.tsx";
import { ownResults, visibleSets } from "../../actions/classroom/class-progress.ts";
import { answeredTasks } from "../../actions/classroom/club-papers.ts";
import { classByCode, seatByCode } from "../../actions/classroom/find-class.ts";
import { countersBefore } from "../../actions/classroom/live-table.ts";
import { recordArrival } from "../../actions/classroom/record-activity.ts";
import { startClassPuzzle } from "../../actions/classroom/start-class-puzzle.ts";
import { classRanking } from "../../actions/classroom/totals.ts";
import { newestClassRace } from "../../actions/racing/class-races.ts";
import { isPicking, type Seat } from "../../classroom/class.ts";
import { isEdited, weeksIn } from "../../classroom/club.ts";
import { pickSet } from "../../classroom/reports.ts";
import { offerStamp, projectorStamp } from "../class-stamps.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { replyToStart } from "../game-replies.ts";
import { nothingNew, unchanged } from "../polling.ts";
import { redirect, respond } from "../respond.ts";

/** Serves a page of the visitor's own class. Anyone else is sent to join. */
async function asPupil(c: Ctx, serve: (seat: Seat) => Promise<Response>): Promise<Response> {
  const { code, seat } = orRefuse(await seatByCode(c.var.services, c.var.actor, c.req.param("code") ?? ""));
  return seat ? await serve(seat) : redirect(c, `/join?code=${code}`);
}

function slotInAddress(c: Ctx): number {
  return Number(c.req.param("number")) - 1;
}

// The projector and the worksheet are addressed by the class code, so that they never show the teacher's secret.
export const classRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/:code/projector", async (c) => {
    const { services, actor, visit } = c.var;
    const shown = orRefuse(await classByCode(services, actor, c.req.param("code")));
    const counters = await countersBefore(services, shown);
    const facts = { joined: counters?.pupils ?? 0, ranks: await classRanking(services, shown) };
    return respond(
      c,
      ProjectorPage({
        visit,
        shown,
        ...facts,
        picking: isPicking(shown, services.clock()),
        stamp: projectorStamp(counters),
      }),
    );
  })

  .get("/classes/:code/worksheet", async (c) => {
    const { services, actor, visit } = c.var;
    const shown = orRefuse(await classByCode(services, actor, c.req.param("code")));
    const sets = await visibleSets(services, shown);
    const set = pickSet(sets, c.req.query("set"));
    // A week that the teacher has edited prints its boards, as any other set does.
    const week = weeksIn(sets).find((each) => each.set === set && !isEdited(each));
    if (!week) return respond(c, WorksheetPage({ visit, shown, sets, set }));
    const tasks = await answeredTasks(services, week.week);
    return respond(c, WeekTasksPage({ visit, taught: shown, shown: week, paper: "worksheet", tasks }));
  })

  .get("/classes/:code", (c) =>
    asPupil(c, async (seat) => {
      const { services } = c.var;
      const race = await newestClassRace(services, seat.class);
      const offer = { visit: { ...c.var.visit, seat }, race, stamp: offerStamp(seat.class.id, race) };
      if (offer.visit.fragment) return unchanged(c, offer.stamp) ?? respond(c, OfferUpdate(offer));
      const results = await ownResults(services, seat);
      const ranks = await classRanking(services, seat.class);
      return respond(c, ClassPage({ ...offer, shown: seat.class, ...results, ranks }));
    }),
  )

  .on(["GET", "POST"], "/classes/:code/:number{\\d+}", (c) =>
    asPupil(c, async (seat) =>
      replyToStart(c, orRefuse(await startClassPuzzle(c.var.services, seat, slotInAddress(c)))),
    ),
  )

  .post("/classes/:code/:number{\\d{1,6}}/opened", (c) =>
    asPupil(c, async (seat) => {
      await recordArrival(c.var.services, seat, slotInAddress(c));
      return nothingNew(c);
    }),
  );
