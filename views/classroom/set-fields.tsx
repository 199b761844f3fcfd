import type { Child } from "hono/jsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { PuzzlePicker } from "./puzzle-picker.tsx";
import { setShelves } from "./shelves.ts";

interface ChooserProps {
  visit: Visit;
  fields: URLSearchParams;
  /** The label of the button. */
  save: string;
  children?: Child;
}

/** The fields of a set's form: its puzzles, its name, any others, and then the button. */
export function SetChooser({ visit, fields, save, children }: ChooserProps): Markup {
  const words = visit.t.sets;
  return (
    <>
      <PuzzlePicker visit={visit} fields={fields} shelves={setShelves(visit)} help={words.examples}>
        <button type="submit" name="editor" value="on">
          {words.toEditor}
        </button>
      </PuzzlePicker>
      <SetTitle visit={visit} title={fields.get("set-title") ?? ""} />
      {children}
      <button type="submit" class="primary wide">
        {save}
      </button>
    </>
  );
}

export function SetTitle({ visit, title }: { visit: Visit; title: string }): Markup {
  return (
    <p class="field">
      <label for="set-title">{visit.t.sets.setTitle}</label>
      <input id="set-title" name="set-title" value={title} />
    </p>
  );
}
