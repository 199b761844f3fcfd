import { Hono } from "hono";
import * as v from "valibot";
import { RosterPage } from "../../../views/classroom/roster-form.tsx";
import { RosterTablePage } from "../../../views/classroom/roster-table.tsx";
import { addRoster } from "../../actions/classroom/add-roster.ts";
import { undoPaste } from "../../actions/classroom/roster-paste.ts";
import { isToken, randomToken } from "../../actions/signing.ts";
import { MOST_COLUMNS, MOST_LINES } from "../../classroom/roster-cells.ts";
import { LAYOUTS } from "../../classroom/roster-ticks.ts";
import type { AppEnv } from "../context.ts";
import { keepingForm, orRefuse, Refused } from "../errors.ts";
import { present, readForm, text, wholeNumber } from "../forms.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

/** On a phone, what the teacher's page says about a paste would otherwise be below the fold. */
const NEWS = "#progress-heading";

const RosterForm = v.object({
  roster: text,
  key: text,
  ticked: present,
  undo: v.optional(v.pipe(v.string(), v.check(isToken))),
  asked: v.array(v.string()),
  other: v.array(v.string()),
});

const TicksForm = v.object({
  names: v.array(wholeNumber),
  seats: v.array(wholeNumber),
  lines: v.array(wholeNumber),
  layout: v.optional(v.picklist(LAYOUTS), "lists"),
});

/** Each ticked index once, in order, and none beyond the largest table. */
function within(limit: number, ticked: number[]): number[] {
  return [...new Set(ticked)].filter((index) => index <= limit).sort((a, b) => a - b);
}

export const rosterRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/roster", async (c) => {
    const { address } = await taughtClass(c);
    return respond(c, RosterPage({ visit: c.var.visit, address, formKey: randomToken(), text: "" }));
  })

  .post("/teacher/:secret/roster", async (c) => {
    const { services, visit } = c.var;
    const { taught, address } = await taughtClass(c);
    const { roster, key, ticked, undo, asked, other } = readForm(c, RosterForm);
    if (undo) {
      orRefuse(await undoPaste(services, taught, undo));
      return redirect(c, `${address}?paste=${undo}&undone${NEWS}`);
    }
    const form = { visit, address, formKey: key, text: roster };
    return await keepingForm(
      c,
      (problem) => RosterPage({ ...form, problem }),
      async () => {
        const { names, seats, lines, layout } = readForm(c, TicksForm);
        const columns = { names: within(MOST_COLUMNS, names), seats: within(MOST_COLUMNS, seats), layout };
        const ticks = ticked ? { ...columns, lines: within(MOST_LINES, lines) } : undefined;
        const { value, problem } = await addRoster(services, taught, {
          text: roster,
          key,
          ticks,
          asked,
          others: other,
        });
        if (problem?.code === "question") return respond(c, RosterTablePage({ ...form, question: problem }), 422);
        if (problem) throw new Refused(problem);
        return redirect(c, `${address}?paste=${value.paste}&known=${value.known}${NEWS}`);
      },
    );
  });
