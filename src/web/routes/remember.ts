import { Hono } from "hono";
import * as v from "valibot";
import type { AppEnv } from "../context.ts";
import { readForm } from "../forms.ts";
import { setRemembered } from "../remembered-classes.ts";
import { redirect } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

const RememberForm = v.object({ remember: v.picklist(["on", "off"]) });
const ForgetForm = v.object({ forget: v.string() });

export const rememberRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .post("/teacher/:secret/remember", async (c) => {
    const { secret, address } = await taughtClass(c);
    const on = readForm(c, RememberForm).remember === "on";
    await setRemembered(c, secret, on);
    return redirect(c, `${address}?did=${on ? "remembered" : "forgotten"}`);
  })

  .post("/classes/new/forget", async (c) => {
    await setRemembered(c, readForm(c, ForgetForm).forget, false);
    return redirect(c, "/classes/new?forgotten");
  });
