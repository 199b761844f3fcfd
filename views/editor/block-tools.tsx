import { type Board, sameForm } from "../../src/board/board.ts";
import { cellName } from "../../src/board/cells.ts";
import { type BlockEditor, TOOLS } from "../../src/puzzles/puzzle.ts";
import { wantedName } from "../board/goal-words.ts";
import { extentOf } from "../board/words.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup } from "../shared/visit.ts";
import type { EditorProps } from "./editor-props.ts";

/** Each tool's instruction shows while it is chosen, which needs no script. */
export function Tools({ visit: { t }, view: { shape } }: EditorProps): Markup {
  const words = t.blocks.editor;
  return (
    <fieldset id="tools">
      <legend class="unseen">{words.tool}</legend>
      {TOOLS.map((tool) => (
        <label id={`tool-${tool}`}>
          <input type="radio" name="shape" value={tool} checked={tool === shape} aria-describedby={`how-${tool}`} />{" "}
          {words.tools[tool]}
          <span class="how" id={`how-${tool}`} aria-hidden="true">
            {words.how[tool]}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface TrayFormsProps extends EditorProps {
  editor: BlockEditor;
  /** The board with its letters. */
  board: Board;
}

/** The tray's size, and the places of the goal. */
export function TrayForms({ visit, view, editor, board }: TrayFormsProps): Markup {
  const { t } = visit;
  const words = t.blocks.editor;
  const { puzzle } = view.setup;
  const fields = { draft: puzzle.writeLinkBoard(view.setup.board), earlier: view.earlier, shape: view.shape };
  const side = (name: string, value: number, label: string) => (
    // The id changes with the size, so that a reply replaces what was typed only when the tray has changed.
    <input
      type="number"
      id={`${name}-${value}`}
      name={name}
      value={value}
      min="1"
      max={editor.largestSide}
      required
      aria-label={label}
    />
  );
  return (
    <section class="findings" id="tray-forms">
      <h2>{words.tray}</h2>
      <PostForm visit={visit} action="/editor" inPlace id="tray-size" class="field" fields={fields}>
        {side("columns", board.width, t.editor.width)}
        <span class="times">×</span>
        {side("rows", board.height, t.editor.height)}
        <button type="submit">{words.resize}</button>
      </PostForm>
      {board.goal.pieces.length > 0 && (
        <PostForm visit={visit} action="/editor" inPlace id="goal-places" fields={fields}>
          <h2>{words.goal}</h2>
          <ul>
            {board.goal.pieces.map((place) => {
              const cell = cellName(place);
              const button = (change: string, label: string) => (
                <button type="submit" name="goal" value={`${change} ${cell}`} aria-describedby={`place-${cell}`}>
                  {label}
                </button>
              );
              const isOneOfSeveral = board.pieces.filter((piece) => sameForm(piece, place)).length > 1;
              return (
                <li>
                  <span id={`place-${cell}`}>
                    {t.teach.on(wantedName(t, puzzle, board, place), extentOf(t, place))}
                  </span>{" "}
                  {isOneOfSeveral && (place.name ? button("any", words.loosen) : button("only", words.tighten))}{" "}
                  {button("drop", words.drop)}
                </li>
              );
            })}
          </ul>
        </PostForm>
      )}
    </section>
  );
}
