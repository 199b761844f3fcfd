import { Hono } from "hono";
import * as v from "valibot";
import { NewClassPage } from "../../../views/classroom/new-class-page.tsx";
import { createClass } from "../../actions/classroom/create-class.ts";
import { randomToken } from "../../actions/signing.ts";
import type { AppEnv } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { readForm, readQuery, text, ticked } from "../forms.ts";
import { redirect, respond } from "../respond.ts";

const NewClassQuery = v.object({ puzzles: text });
const NewClassForm = v.object({ key: text, title: text, puzzles: text, pick: v.array(v.string()), hints: ticked });

export const newClassRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/classes/new", (c) => {
    const form = new URLSearchParams({ ...readQuery(c, NewClassQuery), hints: "on" });
    return respond(c, NewClassPage({ visit: c.var.visit, form, formKey: randomToken() }));
  })

  .post("/classes/new", (c) => {
    const { services, actor, visit, form } = c.var;
    return keepingForm(
      c,
      (problem) => NewClassPage({ visit, form, formKey: randomToken(), problem }),
      async () => redirect(c, `/teacher/${orRefuse(await createClass(services, actor, readForm(c, NewClassForm)))}`),
    );
  });
