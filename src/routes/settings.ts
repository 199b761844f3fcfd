import { Hono } from "hono";
import { isFlag, PANELS } from "../play/flags.ts";
import { type AppEnv, field } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { redirect } from "../web/respond.ts";
import { setFlag } from "./visitor.ts";

export const settingRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .post("/settings", (c) => {
    const { t, flags } = c.get("visit");
    const flag = field(c, "flag");
    if (!isFlag(flag)) throw new Refusal(400, t.errors.badForm);
    setFlag(c, flag, !flags.has(flag));
    const back = field(c, "back");
    return redirect(c, /^\/(?![/\\])[!-~]*$/.test(back) ? back : "/");
  })

  // Without script, the stylesheet asks for this "image" when a panel is opened or shut (see panels.css).
  .get("/panels/:panel/:state{open|shut}", (c) => {
    const panel = PANELS.find((name) => name === c.req.param("panel"));
    if (!panel) return c.notFound();
    setFlag(c, panel, c.req.param("state") === "open");
    return c.body(null, 204, { "Cache-Control": "private, no-store" });
  });
