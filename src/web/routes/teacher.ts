import { Hono } from "hono";
import * as v from "valibot";
import { resultsCsv } from "../../../views/classroom/results-csv.ts";
import { TeacherPage } from "../../../views/classroom/teacher-page.tsx";
import { ReviewPage } from "../../../views/coach/review-page.tsx";
import { loadProgress, withPuzzles } from "../../actions/classroom/class-progress.ts";
import { classBySecret } from "../../actions/classroom/find-class.ts";
import type { TeacherRequest } from "../../actions/classroom/manage-class.ts";
import { manageClass, reviewPupilsGame } from "../../actions/classroom/manage-class.ts";
import { CLASS_CHANGES } from "../../classroom/class.ts";
import type { ClassWithPuzzles } from "../../classroom/progress.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse } from "../errors.ts";
import { check, readQuery } from "../forms.ts";
import { readAt } from "../game-forms.ts";
import { redirect, respond, stampFor, unchanged } from "../respond.ts";

/** How long each waits for the solver's distances. */
const TABLE_WAIT_MS = 600;
const EXPORT_WAIT_MS = 8000;

const Done = v.object({ did: v.fallback(v.optional(v.picklist(CLASS_CHANGES)), undefined) });

function readTeacherRequest(c: Ctx): TeacherRequest {
  const buttons = [...CLASS_CHANGES, "delete"] as const;
  const kind = check(
    v.picklist(buttons),
    buttons.find((name) => c.var.form.has(name)),
  );
  const value = c.var.form.get(kind) ?? "";
  if (kind === "delete") return { kind };
  return kind === "release" || kind === "remove" ? { kind, pupil: value } : { kind, on: value === "on" };
}

async function classInAddress(c: Ctx): Promise<{ shown: ClassWithPuzzles; address: string }> {
  const secret = c.req.param("secret") ?? "";
  return {
    shown: await withPuzzles(c.var.services, orRefuse(await classBySecret(c.var.services, secret))),
    address: `/teacher/${secret}`,
  };
}

export const teacherRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret", async (c) => {
    const { shown, address } = await classInAddress(c);
    const rows = await loadProgress(c.var.services, shown, { waitMs: TABLE_WAIT_MS });
    const stamp = stampFor([rows, shown]);
    const visit = { ...c.var.visit, address };
    return unchanged(c, stamp) ?? respond(c, TeacherPage({ visit, shown, rows, stamp, ...readQuery(c, Done) }));
  })

  .post("/teacher/:secret", async (c) => {
    const { shown, address } = await classInAddress(c);
    const request = readTeacherRequest(c);
    await manageClass(c.var.services, shown, request);
    return redirect(c, request.kind === "delete" ? "/classes/new?deleted" : `${address}?did=${request.kind}`);
  })

  .get("/teacher/:secret/results.csv", async (c) => {
    const { shown } = await classInAddress(c);
    const rows = await loadProgress(c.var.services, shown, { waitMs: EXPORT_WAIT_MS });
    return c.body(resultsCsv(c.var.visit, shown, rows), 200, {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="huarongdao-${shown.code}.csv"`,
      "Cache-Control": "private, no-store",
    });
  })

  .get("/teacher/:secret/games/:id", async (c) => {
    const { services, actor, visit } = c.var;
    const { shown, address } = await classInAddress(c);
    const found = orRefuse(await reviewPupilsGame(services, actor, shown, c.req.param("id")));
    return respond(c, ReviewPage({ ...found, visit, back: address, at: readAt(c, found.moves.length) }));
  });
