import { Hono } from "hono";
import * as v from "valibot";
import { resultsCsv } from "../../../views/classroom/results-csv.ts";
import { TeacherPage } from "../../../views/classroom/teacher-page.tsx";
import { TermPage } from "../../../views/classroom/term-page.tsx";
import { withQuery } from "../../../views/shared/visit.ts";
import { termResults } from "../../actions/classroom/class-progress.ts";
import { countersBefore, liveTable } from "../../actions/classroom/live-table.ts";
import {
  changeSecret,
  manageClass,
  reviewPupilsGame,
  type TeacherRequest,
} from "../../actions/classroom/manage-class.ts";
import { classRaces } from "../../actions/racing/class-races.ts";
import { randomToken } from "../../actions/signing.ts";
import { CLASS_CHANGES, SWITCHES } from "../../classroom/class.ts";
import { tableStamp } from "../class-stamps.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { check, readForm, readQuery, text } from "../forms.ts";
import { polledNotes } from "../polling.ts";
import { renameRemembered } from "../remembered-classes.ts";
import { redirect, respond, sendCsv } from "../respond.ts";
import { mayWait, showReview } from "../review-replies.ts";
import { rosterNews } from "../roster-news.ts";
import { taughtClass } from "../taught-class.ts";

/** How long the spreadsheet waits for the solver's distances. */
const EXPORT_WAIT_MS = 8000;

const TeacherQuery = v.object({ did: v.fallback(v.optional(v.picklist(CLASS_CHANGES)), undefined), set: text });

const LinkForm = v.object({ key: text });

function readTeacherRequest(c: Ctx): TeacherRequest {
  const buttons = [...SWITCHES, "release", "releaseAll", "remove", "delete"] as const;
  const kind = check(
    v.picklist(buttons),
    buttons.find((name) => c.var.form.has(name)),
  );
  const value = c.var.form.get(kind) ?? "";
  if (kind === "delete" || kind === "releaseAll") return { kind };
  return kind === "release" || kind === "remove" ? { kind, pupil: value } : { kind, on: value === "on" };
}

function withSet(address: string, set: string): string {
  return set ? withQuery(address, "set", encodeURIComponent(set)) : address;
}

export const teacherRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret", async (c) => {
    const { taught, address } = await taughtClass(c);
    const { did, set } = readQuery(c, TeacherQuery);
    const counters = await countersBefore(c.var.services, taught);
    const openedAt = Number(polledNotes(c)[1]) || c.var.services.clock();
    const table = await liveTable(c.var.services, taught, set, openedAt);
    const stamp = tableStamp(counters, table.trueUntil, openedAt);
    const visit = { ...c.var.visit, address: withSet(address, set) };
    const races = visit.fragment ? [] : await classRaces(c.var.services, taught);
    return respond(
      c,
      TeacherPage({
        visit,
        address,
        taught,
        table,
        stamp,
        races,
        did,
        pasted: rosterNews(c, table),
        rosterKey: randomToken(),
        now: c.var.services.clock(),
        linkKey: randomToken(),
      }),
    );
  })

  .post("/teacher/:secret", async (c) => {
    const { taught, address } = await taughtClass(c);
    const request = readTeacherRequest(c);
    orRefuse(await manageClass(c.var.services, taught, request));
    if (request.kind === "delete") return redirect(c, "/classes/new?deleted");
    return redirect(c, withSet(`${address}?did=${request.kind}`, readQuery(c, TeacherQuery).set));
  })

  .post("/teacher/:secret/link", async (c) => {
    const old = c.req.param("secret");
    const secret = orRefuse(await changeSecret(c.var.services, old, readForm(c, LinkForm).key));
    renameRemembered(c, old, secret);
    return redirect(c, `/teacher/${secret}?did=newLink`);
  })

  .get("/teacher/:secret/term", async (c) => {
    const { services, visit } = c.var;
    const { taught, address } = await taughtClass(c);
    return respond(c, TermPage({ visit, address, taught, results: await termResults(services, taught) }));
  })

  .get("/teacher/:secret/results.csv", async (c) => {
    const { taught } = await taughtClass(c);
    const results = await termResults(c.var.services, taught, EXPORT_WAIT_MS);
    return sendCsv(c, taught.code, resultsCsv(c.var.visit, results));
  })

  .get("/teacher/:secret/games/:id", async (c) => {
    const { services, actor, visit } = c.var;
    const { taught, address } = await taughtClass(c);
    const found = orRefuse(await reviewPupilsGame(services, actor, taught, c.req.param("id"), mayWait(c)));
    return await showReview(c, found, { visit, back: address, player: found.player });
  });
