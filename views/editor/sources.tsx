import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { EMPTY_TRAY, SIZED_PUZZLE } from "../../src/puzzles/registry/puzzles.ts";
import { levelName } from "../board/words.ts";
import { PostForm, TextArea } from "../shared/forms.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import type { EditorProps } from "./editor-props.ts";

export function PasteBox({ visit, view: { setup, typed, problem } }: EditorProps): Markup {
  const { t } = visit;
  const { puzzle, board } = setup;
  const text =
    typed ?? (board.pieces.length ? puzzle.writeBoard(board).replace(" to ", "/to/").replaceAll("/", "\n") : "");
  return (
    <PostForm
      visit={visit}
      action="/editor"
      inPlace
      id="paste"
      slow
      class="findings"
      fields={{ draft: puzzle.writeLinkBoard(board) }}
    >
      <h2>
        <label for="text">{t.editor.paste}</label>
      </h2>
      <p class="note" id="formats">
        {t.editor.formats}
      </p>
      <p class="field">
        <TextArea
          id="text"
          name="board"
          rows={5}
          describedBy="formats"
          text={text}
          autofocus={!!problem && typed !== undefined && !visit.fragment}
        />
        <button type="submit">{t.editor.read}</button>
      </p>
    </PostForm>
  );
}

export function StartingPoints({ visit, view: { setup, earlier } }: EditorProps): Markup {
  const { t } = visit;
  const fields = { draft: setup.puzzle.writeLinkBoard(setup.board), earlier };
  const side = (name: "width" | "height") => (
    <input
      type="number"
      name={name}
      value="4"
      min={SIZED_PUZZLE.deals.smallestSide}
      max={SIZED_PUZZLE.deals.largestSide}
      required
      aria-label={t.editor[name]}
    />
  );
  return (
    <Unchanging visit={visit} id="starts">
      {() => (
        <div class="findings">
          <h2>{t.editor.startFrom}</h2>
          <PostForm visit={visit} action="/editor" inPlace class="field" fields={fields}>
            <select name="level" aria-label={t.puzzles[EMPTY_TRAY.puzzle.kind].title}>
              <option value="">{t.editor.emptyTray}</option>
              {LEVELS.filter(({ names, shelf }) => names && shelf !== "courtyards").map((level) => (
                <option value={level.slug}>{levelName(visit, level)}</option>
              ))}
            </select>
            <button type="submit">{t.editor.load}</button>
          </PostForm>
          <PostForm visit={visit} action="/editor" inPlace class="field" fields={fields}>
            {side("width")}
            <span class="times">×</span>
            {side("height")}
            <button type="submit">{t.editor.numberBoard}</button>
          </PostForm>
        </div>
      )}
    </Unchanging>
  );
}
