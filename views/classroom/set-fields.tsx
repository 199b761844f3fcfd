import type { Child } from "hono/jsx";
import { listEntries } from "../../src/classroom/puzzle-list.ts";
import { ListChoice } from "../board/list-choice.tsx";
import { TextArea } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { PuzzlePicker } from "./puzzle-picker.tsx";

interface FieldsProps {
  visit: Visit;
  fields: URLSearchParams;
}

export function SetFields({ visit, fields, rows }: FieldsProps & { rows: number }): Markup {
  const words = visit.t.sets;
  return (
    <>
      <ListChoice visit={visit} entries={listEntries(fields.get("puzzles") ?? "")} />
      <p class="field">
        <label for="puzzles">{words.list}</label>
        <TextArea id="puzzles" name="puzzles" rows={rows} describedBy="examples" text={fields.get("puzzles") ?? ""} />
      </p>
      <p class="note" id="examples">
        {words.examples}
      </p>
      <p class="field">
        <label for="set-title">{words.setTitle}</label>
        <input id="set-title" name="set-title" value={fields.get("set-title") ?? ""} />
      </p>
    </>
  );
}

/** The list beside the thumbnails. The button that saves comes first, since Enter presses the first. */
export function SetChooser({
  visit,
  fields,
  save,
  children,
}: FieldsProps & { save: string; children?: Child }): Markup {
  return (
    <div class="chooser">
      <div>
        <SetFields visit={visit} fields={fields} rows={6} />
        {children}
        <p class="buttons">
          <button type="submit" class="primary">
            {save}
          </button>
          <button type="submit" name="editor" value="on">
            {visit.t.sets.toEditor}
          </button>
        </p>
      </div>
      <div>
        <PuzzlePicker visit={visit} fields={fields} />
        <button type="submit" class="primary wide below-picker">
          {save}
        </button>
      </div>
    </div>
  );
}
