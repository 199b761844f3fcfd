import { Hono } from "hono";
import * as v from "valibot";
import type { AppEnv, Ctx } from "../context.ts";
import { readForm, readQuery, text, ticked } from "../forms.ts";

const Invitation = v.object({ code: text });
const JoinForm = v.object({ code: text, name: text, mine: ticked, key: text });

export const joinRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/join", (c) => respond(c, JoinPage({ visit: c.var.visit, ...readQuery(c, Invitation), name: "" })))

  .post("/join", (c) => {
    const { services, actor, visit } = c.var;
    const form = readForm(c, JoinForm);
    return keepingForm(
      c,
      (problem) => JoinPage({ visit, ...form, problem }),
      async () => {
        const { joined, identity } = orRefuse(await joinClass(services, actor, form));
        setPlayerCookie(c, identity.id);
        return redirect(c, `/classes/${joined.code}`);
      },
    );
  })

  .post("/classes/:code/leave", async (c) => {
    await signOut(c.var.services, await loadPerson(c.var.services, c.var.actor));
    setPlayerCookie(c, randomToken());
    return redirect(c, `/join?code=${readCode(c.req.param("code")) ?? ""}`);
  });
