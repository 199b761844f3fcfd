import { Hono } from "hono";
import * as v from "valibot";
import { JoinPage } from "../../../views/classroom/join-page.tsx";
import { joinClass, leaveClass } from "../../actions/classroom/join-class.ts";
import { readCode } from "../../classroom/class.ts";
import type { AppEnv } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { readForm, readQuery, text } from "../forms.ts";
import { redirect, respond } from "../respond.ts";

const Invitation = v.object({ code: text });
const JoinForm = v.object({ code: text, name: text });
const LeaveForm = v.object({ pupil: text });

export const joinRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/join", (c) => respond(c, JoinPage({ visit: c.var.visit, ...readQuery(c, Invitation), name: "" })))

  .post("/join", (c) => {
    const { services, actor, visit } = c.var;
    const form = readForm(c, JoinForm);
    return keepingForm(
      c,
      (problem) => JoinPage({ visit, ...form, problem }),
      async () => redirect(c, `/classes/${orRefuse(await joinClass(services, actor, form)).code}`),
    );
  })

  .post("/classes/:code/leave", async (c) => {
    const code = c.req.param("code");
    await leaveClass(c.var.services, c.var.actor, { code, ...readForm(c, LeaveForm) });
    return redirect(c, `/join?code=${readCode(code) ?? ""}`);
  });
