import { NAMED_LEVELS } from "../../src/puzzles/klotski/levels.ts";
import { LARGEST_SIDE, SMALLEST_SIDE } from "../../src/puzzles/numbers/tiles.ts";
import { levelName } from "../board/words.ts";
import { PostForm, TextArea, Unchanging } from "../shared/parts.tsx";
import type { Markup } from "../shared/visit.ts";
import type { EditorProps } from "./editor-page.tsx";

export function PasteBox({ visit, view: { setup, typed, problem } }: EditorProps): Markup {
  const { t } = visit;
  const { puzzle, board } = setup;
  const text = typed ?? (board.pieces.length ? puzzle.writeBoard(board).replaceAll("/", "\n") : "");
  return (
    <PostForm
      visit={visit}
      action="/editor"
      id="paste"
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

export function StartingPoints({ visit }: EditorProps): Markup {
  const { t } = visit;
  const side = (name: "width" | "height") => (
    <input
      type="number"
      name={name}
      value="4"
      min={SMALLEST_SIDE}
      max={LARGEST_SIDE}
      required
      aria-label={t.editor[name]}
    />
  );
  return (
    <Unchanging visit={visit} id="starts">
      {() => (
        <div class="findings">
          <h2>{t.editor.startFrom}</h2>
          <PostForm visit={visit} action="/editor" class="field">
            <select name="level" aria-label={t.puzzles.klotski.title}>
              <option value="">{t.editor.emptyTray}</option>
              {NAMED_LEVELS.map((level) => (
                <option value={level.slug}>{levelName(visit, level)}</option>
              ))}
            </select>
            <button type="submit">{t.editor.load}</button>
          </PostForm>
          <PostForm visit={visit} action="/editor" class="field">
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
