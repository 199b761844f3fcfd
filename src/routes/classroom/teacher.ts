import { Hono } from "hono";
import { resultsCsv } from "../../../views/classroom/results-csv.ts";
import { TeacherPage } from "../../../views/classroom/teacher-page.tsx";
import { CLASS_CHANGES, SWITCHES } from "../../classroom/class.ts";
import { type AppEnv, field } from "../../web/context.ts";
import { Refusal } from "../../web/errors.ts";
import { redirect, respond, stampFor, unchanged } from "../../web/respond.ts";
import { findGame } from "../game-access.ts";
import { showReview } from "../replays.ts";
import { teachersClass } from "./access.ts";
import { loadProgress } from "./progress.ts";

const TABLE_PATIENCE_MS = 600;
const EXPORT_PATIENCE_MS = 8000;

export const teacherRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .basePath("/teacher/:secret")

  .get("/", async (c) => {
    const shown = await teachersClass(c);
    const rows = await loadProgress(c, shown, { patienceMs: TABLE_PATIENCE_MS });
    const stamp = stampFor([rows, shown]);
    const address = `/teacher/${c.req.param("secret")}`;
    return (
      unchanged(c, stamp) ??
      respond(
        c,
        TeacherPage({
          visit: { ...c.get("visit"), address },
          shown,
          rows,
          stamp,
          did: CLASS_CHANGES.find((name) => name === c.req.query("did")),
        }),
      )
    );
  })

  .get("/results.csv", async (c) => {
    const shown = await teachersClass(c);
    return c.body(
      resultsCsv(c.get("visit"), shown, await loadProgress(c, shown, { patienceMs: EXPORT_PATIENCE_MS })),
      200,
      {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="huarongdao-${shown.code}.csv"`,
        "Cache-Control": "private, no-store",
      },
    );
  })

  .get("/games/:id", async (c) => {
    const shown = await teachersClass(c);
    const { game } = await findGame(c);
    const pupil = (await c.get("services").store.classes.pupils(shown.id)).find(
      ({ id }) => id === game.assignment?.pupil,
    );
    if (!pupil) return await c.notFound();
    return await showReview(c, game, `/teacher/${c.req.param("secret")}`, pupil.name);
  })

  .post("/", async (c) => {
    const { classes } = c.get("services").store;
    const { id } = await teachersClass(c);
    const form = c.get("form");
    const did = CLASS_CHANGES.find((name) => form.has(name));
    // A switch's button names the state that it wants, so pressing it twice does no harm.
    const switched = SWITCHES.find((name) => form.has(name));
    if (switched) await classes.change(id, { [switched]: field(c, switched) === "on" });
    else if (form.has("release") || form.has("remove")) {
      const pupil = (await classes.pupils(id)).find((each) => each.id === (field(c, "release") || field(c, "remove")));
      if (pupil) await (form.has("release") ? classes.vacate(pupil.id, true) : classes.removePupil(pupil.id));
    } else if (form.has("delete")) {
      await classes.remove(id);
      return redirect(c, "/classes/new?deleted");
    } else throw new Refusal(400, c.get("visit").t.errors.badForm);
    return redirect(c, `/teacher/${c.req.param("secret")}?did=${did}`);
  });
