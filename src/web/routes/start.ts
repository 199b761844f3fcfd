import { dirname } from "node:path";
import { Hono } from "hono";
import * as v from "valibot";
import { type ListedClass, StartAgainPage, StartPage } from "../../../views/laptop/start-page.tsx";
import { allClasses, recoverClass } from "../../actions/classroom/recover-class.ts";
import { today } from "../../actions/daily/today.ts";
import { randomToken } from "../../actions/signing.ts";
import { writeDay } from "../../learning/daily-calendar.ts";
import { isAtComputer, keepKey, runningMark, seemsLocal } from "../at-computer.ts";
import type { AppEnv, Ctx, Laptop } from "../context.ts";
import { zoneOf } from "../cookies.ts";
import { orRefuse, Refused } from "../errors.ts";
import { readForm, text } from "../forms.ts";
import { stampFor, unchanged } from "../polling.ts";
import { rememberedClasses, setRemembered } from "../remembered-classes.ts";
import { redirect, respond } from "../respond.ts";

const RecoverForm = v.object({ recover: v.string(), key: text });

async function listedClasses(c: Ctx): Promise<ListedClass[]> {
  const [classes, remembered] = await Promise.all([allClasses(c.var.services), rememberedClasses(c)]);
  return classes.map((taught) => ({ taught, secret: remembered.find((each) => each.taught.id === taught.id)?.secret }));
}

export function startRoutes({ dataDir, backup }: Laptop): Hono<AppEnv> {
  return (
    new Hono<AppEnv>()
      .use("/start/*", (c, next) => {
        if (!seemsLocal(c)) throw new Refused({ code: "noPage" });
        return next();
      })
      .get("/start/running", (c) => c.text(runningMark(c.var.services.signer)))
      // The key leaves the address at once, because this page may be on the projector.
      .get("/start/:key", (c) => {
        keepKey(c, c.req.param("key"));
        return redirect(c, "/start");
      })
      .use("/start/*", async (c, next) =>
        isAtComputer(c) ? await next() : respond(c, StartAgainPage({ visit: c.var.visit }), 403),
      )

      .get("/start", async (c) => {
        const { services, visit } = c.var;
        const devices = services.network?.devices() ?? 0;
        const otherOrigins = services.network?.origins().filter((origin) => origin !== visit.origin) ?? [];
        const stamp = stampFor([visit.origin, otherOrigins, devices]);
        const same = unchanged(c, stamp);
        if (same) return same;
        const classes = visit.fragment ? [] : await listedClasses(c);
        const data = { folder: dataDir, parent: dirname(dataDir) };
        return respond(c, StartPage({ visit, stamp, devices, otherOrigins, classes, data, linkKey: randomToken() }));
      })

      .post("/start/recover", async (c) => {
        const { recover, key } = readForm(c, RecoverForm);
        const secret = orRefuse(await recoverClass(c.var.services, recover, key));
        await setRemembered(c, secret, true);
        return redirect(c, `/teacher/${secret}?did=newLink`);
      })

      .post("/start/backup", (c) =>
        c.body(backup(), 200, {
          "Content-Type": "application/zip",
          "Content-Disposition": `attachment; filename="huarongdao-backup-${writeDay(today(c.var.services, zoneOf(c)))}.zip"`,
          "Cache-Control": "private, no-store",
        }),
      )
  );
}
