import * as v from "valibot";
import type { Markup } from "../../views/shared/visit.ts";
import type { SetRequest } from "../actions/classroom/manage-sets.ts";
import { withTicks } from "../classroom/puzzle-list.ts";
import { chosenList } from "./chosen-list.ts";
import type { Ctx } from "./context.ts";
import { keepingForm } from "./errors.ts";
import { readForm, readQuery, text } from "./forms.ts";
import { redirect, respond } from "./respond.ts";
import { dropDraft, keepDraft, waitingDraft } from "./set-draft.ts";

// The form that lists a set's puzzles: for a new class, a new set and a correction alike.

export interface SetFormPage {
  action: string;
  render(fields: URLSearchParams, problem?: string): Markup | Promise<Markup>;
}

const FromEditor = v.object({ puzzles: v.optional(v.string()) });
const SetForm = v.object({ key: text, "set-title": text });
const KEPT_FIELDS = ["key", "set-title", "title", "hints", "shelf"];

/** Coming from the editor, the form is as it was left, with the new board at the end. */
export async function showSetForm(c: Ctx, page: SetFormPage, initial: Record<string, string>): Promise<Response> {
  const board = readQuery(c, FromEditor).puzzles;
  const draft = board === undefined ? undefined : waitingDraft(c);
  const fields = draft?.action === page.action ? draft.fields : new URLSearchParams(initial);
  fields.set("puzzles", withTicks(fields.get("puzzles") ?? "", [], board ? [board] : []));
  return respond(c, await page.render(fields));
}

/** Shows other thumbnails, leaves for the editor, or saves. `save` gives the address to go to. */
export function answerSetForm(
  c: Ctx,
  page: SetFormPage,
  save: (request: SetRequest) => Promise<string>,
): Promise<Response> {
  const { form } = c.var;
  const { key, ...typed } = readForm(c, SetForm);
  const puzzles = chosenList(c);
  const fields = new URLSearchParams([
    ...[...form].filter(([name]) => KEPT_FIELDS.includes(name)),
    ["puzzles", puzzles],
  ]);
  return keepingForm(
    c,
    (problem, refusal) =>
      page.render(new URLSearchParams(refusal?.code === "badLine" ? [...fields, ["refused", ""]] : fields), problem),
    async () => {
      if (form.has("browse")) return respond(c, await page.render(new URLSearchParams([...fields, ["browse", ""]])));
      if (form.has("editor")) {
        keepDraft(c, { action: page.action, fields });
        return redirect(c, "/editor");
      }
      const address = await save({ key, setTitle: typed["set-title"], puzzles });
      dropDraft(c);
      return redirect(c, address);
    },
  );
}
