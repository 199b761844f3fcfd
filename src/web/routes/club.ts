import { Hono } from "hono";
import { WeekPlanPage } from "../../../views/classroom/week-plan-page.tsx";
import { WeekTasksPage } from "../../../views/classroom/week-tasks-page.tsx";
import { answeredTasks, weekDemonstration } from "../../actions/classroom/club-papers.ts";
import { openSet, setsOf } from "../../actions/classroom/manage-sets.ts";
import type { Class } from "../../classroom/class.ts";
import { type ClubSet, PAPERS, type Paper, weeksIn } from "../../classroom/club.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse, Refused } from "../errors.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";
import { classByPass, givePass } from "../teacher-pass.ts";

async function weekInAddress(c: Ctx, taught: Class): Promise<{ shown: ClubSet; weeks: ClubSet[] }> {
  const weeks = weeksIn(await setsOf(c.var.services, taught));
  const shown = weeks.find(({ week }) => String(week) === c.req.param("week"));
  if (!shown) throw new Refused({ code: "noSet" });
  return { shown, weeks };
}

function paperInAddress(c: Ctx): Paper {
  const paper = PAPERS.find((each) => each === c.req.param("paper"));
  if (!paper) throw new Refused({ code: "noPage" });
  return paper;
}

export const clubRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  // The address names the week, so that a form sent twice opens only that one.
  .post("/teacher/:secret/weeks/:week/open", async (c) => {
    const { taught, address } = await taughtClass(c);
    const { shown } = await weekInAddress(c, taught);
    orRefuse(await openSet(c.var.services, taught, shown.set.id));
    return redirect(c, `${address}?did=setShown`);
  })

  .get("/teacher/:secret/weeks/:week/:paper", async (c) => {
    const opened = await taughtClass(c);
    const { shown } = await weekInAddress(c, opened.taught);
    const paper = paperInAddress(c);
    return redirect(c, `${givePass(c, "weeks", opened)}/${shown.week}/${paper}`);
  })

  .get("/classes/:code/weeks/:week/:paper", async (c) => {
    const { services, visit } = c.var;
    const { taught, secret } = await classByPass(c, "weeks");
    const { shown, weeks } = await weekInAddress(c, taught);
    const paper = paperInAddress(c);
    const page = { visit, taught, shown, weeks };
    if (paper !== "plan")
      return respond(c, WeekTasksPage({ ...page, paper, tasks: await answeredTasks(services, shown.week) }));
    const demonstration = await weekDemonstration(services, shown.week);
    return respond(c, WeekPlanPage({ ...page, demonstration, address: `/teacher/${secret}` }));
  });
