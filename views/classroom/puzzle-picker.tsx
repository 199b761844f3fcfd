import type { Child } from "hono/jsx";
import { type ListEntry, listEntries, listLines } from "../../src/classroom/puzzle-list.ts";
import { ListChoice } from "../board/list-choice.tsx";
import { Thumbnail } from "../board/thumbnail.tsx";
import { asset } from "../shared/assets.ts";
import { TextArea } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { tickLine } from "./set-words.ts";
import { type Choice, choiceOf, choiceOfLine, type Shelf } from "./shelves.ts";

// The form's one truth is the list of puzzles, as text. A tick adds a line to it, and unticking takes the line out.

interface PickerProps {
  visit: Visit;
  /** The list, as `puzzles`, and the `shelf` on show. With `refused`, the list is unfolded to be put right. */
  fields: URLSearchParams;
  shelves: Shelf[];
  /** What may be typed. */
  help: string;
  /** Another way to add a puzzle. */
  children?: Child;
}

/** Each picture that is in the list, with its line there. */
type Listed = Map<string, { choice: Choice; line: string }>;

/** Chooses the puzzles of a set or the rounds of a race. */
export function PuzzlePicker({ visit, fields, shelves, help, children }: PickerProps): Markup {
  const words = visit.t.sets;
  const list = fields.get("puzzles") ?? "";
  const entries = listEntries(list);
  const listed = listedPictures(visit, list, entries);
  const shelf = shelves.find(({ id }) => id === fields.get("shelf")) ?? shelves[0];
  const elsewhere = [...listed.values()].filter(({ choice }) => !shelf.values.includes(choice.value));
  const tile = (choice: Choice) => <Tile visit={visit} choice={choice} line={listed.get(choice.value)?.line} />;
  return (
    <>
      {/* Enter presses a form's first button. It must save, and not show another shelf. */}
      <input type="submit" hidden />
      <ListChoice visit={visit} entries={entries} />
      {elsewhere.length > 0 && (
        <fieldset class="picker">
          <legend>{words.chosen}</legend>
          {elsewhere.map(({ choice }) => tile(choice))}
        </fieldset>
      )}
      <fieldset class="picker">
        <legend>{words.pick}</legend>
        <p class="field">
          <select name="shelf" aria-label={words.shelf} autofocus={fields.has("browse")}>
            {shelves.map(({ id, label }) => (
              <option value={id} selected={id === shelf.id}>
                {label}
              </option>
            ))}
          </select>
          <button type="submit" name="browse" value="on">
            {words.showShelf}
          </button>
        </p>
        {shelf.values.flatMap((value) => choiceOf(visit, value) ?? []).map(tile)}
        {children && <p>{children}</p>}
      </fieldset>
      <TypedList
        visit={visit}
        list={list}
        help={help}
        label={words.typeInstead}
        open={fields.has("refused") || listed.size < entries.length}
      />
      <script type="module" src={asset("picker.js")} />
    </>
  );
}

/** A grid, a line of several puzzles and a puzzle listed twice have no tick of their own, and stay in the typed list. */
function listedPictures(visit: Visit, list: string, entries: readonly ListEntry[]): Listed {
  const lines = listLines(list);
  const listed: Listed = new Map();
  for (const entry of entries) {
    const isAlone =
      !entry.text.includes("\n") && entries.every((other) => other === entry || other.line !== entry.line);
    const line = lines[entry.line - 1].trim();
    const choice = isAlone && choiceOfLine(visit, line, entry);
    if (choice) listed.set(choice.value, { choice, line });
  }
  return listed;
}

function Tile({
  visit,
  choice: { value, label, note, board },
  line,
}: {
  visit: Visit;
  choice: Choice;
  line?: string;
}): Markup {
  return (
    <>
      <label>
        <input
          type="checkbox"
          name="pick"
          value={value}
          checked={line !== undefined}
          data-line={line ?? tickLine(visit, value)}
        />
        <Thumbnail board={board} />
        <b>{label}</b> <small>{note}</small>
      </label>
      {line !== undefined && <input type="hidden" name="listed" value={value} />}
    </>
  );
}

interface TypedListProps {
  visit: Visit;
  list: string;
  help: string;
  /** Says what unfolding it is for. */
  label: string;
  open?: boolean;
  children?: Child;
}

export function TypedList({ visit, list, help, label, open, children }: TypedListProps): Markup {
  return (
    <details id="typed-list" open={open}>
      <summary>{label}</summary>
      <p class="field">
        <label for="puzzles">{visit.t.sets.list}</label>
        <TextArea id="puzzles" name="puzzles" rows={5} describedBy="examples" text={list} />
      </p>
      <p class="note" id="examples">
        {help}
      </p>
      {children}
    </details>
  );
}
