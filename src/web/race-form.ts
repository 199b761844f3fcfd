import * as v from "valibot";
import { NewRacePage, type RaceFields, type RaceFormPage } from "../../views/racing/new-race-page.tsx";
import { correctRace } from "../actions/racing/correct-race.ts";
import { createRace } from "../actions/racing/create-race.ts";
import type { PlanRequest } from "../actions/racing/read-plan.ts";
import { randomToken } from "../actions/signing.ts";
import { excerpt } from "../board/problem.ts";
import { LIMIT_SECONDS, type Race, racePath, shownPath } from "../racing/race.ts";
import { writeRounds } from "../racing/write-rounds.ts";
import { chosenList } from "./chosen-list.ts";
import type { Ctx } from "./context.ts";
import { keepingForm, orRefuse } from "./errors.ts";
import { check, readForm, text, ticked, wholeNumber } from "./forms.ts";
import { redirect, respond } from "./respond.ts";

const { least, usual, most } = LIMIT_SECONDS;
const DEFAULTS = { title: "", puzzles: "3x3", limit: String(usual), by: "time", open: false } as const;

const RaceForm = v.object({
  key: text,
  title: text,
  shelf: text,
  limit: v.optional(v.string(), DEFAULTS.limit),
  by: v.optional(v.picklist(["time", "moves"]), DEFAULTS.by),
  open: ticked,
});
const Limit = v.pipe(wholeNumber, v.minValue(least), v.maxValue(most));

/** The form that makes a race, for anyone or for a class. */
export function replyToRaceForm(
  c: Ctx,
  { back, classId }: { back?: string; classId: string | null },
): Promise<Response> {
  const { services, actor } = c.var;
  const page = { back, forClass: classId !== null, isCorrection: false };
  return replyToForm(c, page, DEFAULTS, async (request) =>
    racePath(orRefuse(await createRace(services, actor, { ...request, classId }))),
  );
}

/** The same form, filled in with a race that has not started. A host who came from the projector goes back to it. */
export function replyToCorrection(c: Ctx, race: Race, projected: boolean): Promise<Response> {
  const { services, actor } = c.var;
  const { title, rounds, limitMs, by, open } = race;
  const page = { back: shownPath(race, projected), forClass: race.classId !== null, isCorrection: true };
  const fields = { title, puzzles: writeRounds(rounds), limit: String(limitMs / 1000), by, open };
  return replyToForm(c, page, fields, async (request) => {
    orRefuse(await correctRace(services, actor, race.code, request));
    return page.back;
  });
}

/** A GET shows the form with `fields`, and a POST saves it. `save` gives the address to go to. */
async function replyToForm(
  c: Ctx,
  page: RaceFormPage,
  fields: Omit<RaceFields, "key">,
  save: (request: PlanRequest & { key: string }) => Promise<string>,
): Promise<Response> {
  const { visit } = c.var;
  if (c.req.method !== "POST") {
    const form = { ...fields, puzzles: c.req.query("puzzles") ?? fields.puzzles, key: randomToken() };
    return respond(c, NewRacePage({ ...page, visit, form }));
  }
  const { shelf, ...typed } = readForm(c, RaceForm);
  const form = { ...typed, puzzles: chosenList(c) };
  if (c.var.form.has("browse")) return respond(c, NewRacePage({ ...page, visit, form, picker: { shelf, browse: "" } }));
  return await keepingForm(
    c,
    (problem, refusal) =>
      NewRacePage({
        ...page,
        visit,
        form,
        problem,
        picker: { shelf, ...(refusal?.code === "badLine" && { refused: "" }) },
      }),
    async () => {
      const seconds = check(Limit, form.limit, () => ({ code: "badLimit", text: excerpt(form.limit), least, most }));
      return redirect(c, await save({ ...form, limitMs: seconds * 1000 }));
    },
  );
}
