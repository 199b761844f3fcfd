import { Hono } from "hono";
import * as v from "valibot";
import { JoinPage } from "../../../views/classroom/join-page.tsx";
import { joinClass } from "../../actions/classroom/join-class.ts";
import { loadPerson, signOut } from "../../actions/players/person.ts";
import { randomToken } from "../../actions/signing.ts";
import { readCode } from "../../classroom/codes.ts";
import type { AppEnv } from "../context.ts";
import { setPlayerCookie } from "../cookies.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { readForm, readQuery, text, ticked } from "../forms.ts";
import { redirect, respond } from "../respond.ts";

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
