import * as v from "valibot";
import { addedBy } from "../actions/classroom/roster-paste.ts";
import { isToken } from "../actions/signing.ts";
import { MOST_PUPILS } from "../classroom/class.ts";
import type { LiveTable } from "../classroom/reports.ts";
import type { RosterNews } from "../classroom/roster-reports.ts";
import type { Ctx } from "./context.ts";
import { present, readQuery, text, wholeNumber } from "./forms.ts";

const NewsQuery = v.object({
  paste: text,
  undone: present,
  known: v.fallback(v.pipe(wholeNumber, v.maxValue(MOST_PUPILS)), 0),
});

/** What became of the paste that the address of the teacher's page names, if it names one. */
export function rosterNews(c: Ctx, { rows }: LiveTable): RosterNews | undefined {
  const query = readQuery(c, NewsQuery);
  if (!isToken(query.paste)) return undefined;
  const pupils = rows.map(({ pupil }) => pupil);
  return { ...query, names: addedBy(c.var.services, query.paste, pupils).map(({ name }) => name) };
}
