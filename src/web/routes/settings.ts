import { Hono } from "hono";
import * as v from "valibot";
import { FLAGS, FORMER_PANELS, PANELS } from "../../play/flags.ts";
import type { AppEnv } from "../context.ts";
import { setFlag } from "../cookies.ts";
import { check, readForm } from "../forms.ts";
import { redirect } from "../respond.ts";

const FormerPanel = v.pipe(
  v.picklist([...FORMER_PANELS, "command"]),
  v.transform(() => "more" as const),
);

const Setting = v.object({
  flag: v.union([v.picklist(FLAGS), FormerPanel]),
  // Only a path on this site.
  back: v.fallback(v.pipe(v.string(), v.regex(/^\/(?![/\\])[!-~]*$/)), "/"),
});

export const settingRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .post("/settings", (c) => {
    const { flag, back } = readForm(c, Setting);
    setFlag(c, flag, !c.var.visit.flags.has(flag));
    return redirect(c, back);
  })

  // Without script, the stylesheet asks for this "image" when a panel is opened or shut (see panels.css).
  .get("/panels/:panel/:state{open|shut}", (c) => {
    const panel = check(v.union([v.picklist(PANELS), FormerPanel]), c.req.param("panel"), () => ({ code: "noPage" }));
    setFlag(c, panel, c.req.param("state") === "open");
    return c.body(null, 204, { "Cache-Control": "private, no-store" });
  });
