import { Hono } from "hono";
import * as v from "valibot";
import { SettingsPage } from "../../../views/site/settings-page.tsx";
import { FLAGS, FORMER_PANELS, PANELS } from "../../play/flags.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { setFlag } from "../cookies.ts";
import { check, readForm } from "../forms.ts";
import { redirect, respond } from "../respond.ts";

const FormerPanel = v.pipe(
  v.picklist([...FORMER_PANELS, "command", "coach"]),
  v.transform(() => "more" as const),
);

/** Only a path on this site. */
const OwnPath = v.pipe(v.string(), v.regex(/^\/(?![/\\])[!-~]*$/));

const Setting = v.object({ flag: v.union([v.picklist(FLAGS), FormerPanel]), back: v.fallback(OwnPath, "/") });

/** The page that the player came from. A link in the header could not name it, because a game's address changes in play. */
function cameFrom(c: Ctx): string | undefined {
  const referer = c.req.header("referer")?.replace(/^https?:\/\/[^/]*/, "");
  const path = c.req.query("back") ?? referer;
  return v.is(OwnPath, path) && !path.startsWith("/settings") ? path : undefined;
}

export const settingRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/settings", (c) => {
    const back = cameFrom(c);
    const address = back ? `/settings?back=${encodeURIComponent(back)}` : "/settings";
    return respond(c, SettingsPage({ visit: { ...c.var.visit, address }, back }));
  })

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
