import * as v from "valibot";
import { NewRacePage } from "../../views/racing/new-race-page.tsx";
import { createRace } from "../actions/racing/create-race.ts";
import { randomToken } from "../actions/signing.ts";
import { excerpt } from "../board/problem.ts";
import { withAnswer } from "../classroom/list-choice.ts";
import { LIMIT_SECONDS, racePath } from "../racing/race.ts";
import { roundEntries } from "../racing/round-list.ts";
import type { Ctx } from "./context.ts";
import { keepingForm, orRefuse } from "./errors.ts";
import { check, readForm, text, wholeNumber } from "./forms.ts";
import { redirect, respond } from "./respond.ts";

const { least, usual, most } = LIMIT_SECONDS;
const DEFAULTS = { puzzles: "3x3", limit: String(usual), by: "time" } as const;

const RaceForm = v.object({
  key: text,
  puzzles: text,
  reading: text,
  limit: v.optional(v.string(), DEFAULTS.limit),
  by: v.optional(v.picklist(["time", "moves"]), DEFAULTS.by),
});
const Limit = v.pipe(wholeNumber, v.minValue(least), v.maxValue(most));

/** The form that makes a race, for anyone or for a class: a GET shows it, and a POST makes the race. */
export function replyToRaceForm(
  c: Ctx,
  { back, classId }: { back?: string; classId: string | null },
): Response | Promise<Response> {
  const { services, actor, visit } = c.var;
  const page = { visit, back, forClass: classId !== null };
  if (c.req.method !== "POST") return respond(c, NewRacePage({ ...page, form: { ...DEFAULTS, key: randomToken() } }));
  const { reading, ...form } = readForm(c, RaceForm);
  form.puzzles = withAnswer(form.puzzles, roundEntries, reading);
  return keepingForm(
    c,
    (problem) => NewRacePage({ ...page, form, problem }),
    async () => {
      const seconds = check(Limit, form.limit, () => ({ code: "badLimit", text: excerpt(form.limit), least, most }));
      const race = orRefuse(await createRace(services, actor, { ...form, limitMs: seconds * 1000, classId }));
      return redirect(c, racePath(race));
    },
  );
}
