import { Hono } from "hono";
import * as v from "valibot";
import { RosterPage } from "../../../views/classroom/roster-form.tsx";
import { addRoster } from "../../actions/classroom/add-roster.ts";
import type { AppEnv } from "../context.ts";
import { keepingForm, orRefuse } from "../errors.ts";
import { readForm, text } from "../forms.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

const RosterForm = v.object({ roster: text });

export const rosterRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/roster", async (c) => {
    const { address } = await taughtClass(c);
    return respond(c, RosterPage({ visit: c.var.visit, address, text: "" }));
  })

  .post("/teacher/:secret/roster", async (c) => {
    const { taught, address } = await taughtClass(c);
    const { roster } = readForm(c, RosterForm);
    return await keepingForm(
      c,
      (problem) => RosterPage({ visit: c.var.visit, address, text: roster, problem }),
      async () => {
        orRefuse(await addRoster(c.var.services, taught, roster));
        return redirect(c, `${address}?did=rosterAdded`);
      },
    );
  });
