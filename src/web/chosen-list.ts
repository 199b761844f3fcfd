import * as v from "valibot";
import { tickLine } from "../../views/classroom/set-words.ts";
import { withAnswer } from "../classroom/list-choice.ts";
import { withTicks } from "../classroom/puzzle-list.ts";
import type { Ctx } from "./context.ts";
import { readForm, text } from "./forms.ts";

const PickerForm = v.object({
  puzzles: text,
  reading: text,
  pick: v.array(v.string()),
  /** The boxes that were shown ticked, because the list already had them. */
  listed: v.array(v.string()),
});

/** The picker's list of puzzles, with its ticks and the answer to any question about a board written into it. */
export function chosenList(c: Ctx): string {
  const { puzzles, reading, pick, listed } = readForm(c, PickerForm);
  const unticked = listed.filter((value) => !pick.includes(value));
  const added = pick.filter((value) => !listed.includes(value)).map((value) => tickLine(c.var.visit, value));
  return withTicks(withAnswer(puzzles, reading), unticked, added);
}
