import { type Cell, covers, pieceAt } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import type { Problem } from "../../src/board/problem.ts";
import { SHAPES, type Shape } from "../../src/puzzles/klotski/text.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import type { Par } from "../../src/puzzles/solver.ts";
import { type CellButton, CellTable, Tray } from "../board/tray.tsx";
import { pieceLabel } from "../board/words.ts";
import { LivePage } from "../shared/layout.tsx";
import { PostForm, Status } from "../shared/parts.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { PasteBox, StartingPoints } from "./sources.tsx";
import { Verdict, verdictWords } from "./verdict.tsx";

export interface EditorView {
  setup: Setup;
  /** What a click on a gap puts down. */
  shape: string;
  /** The first of two tiles to swap. */
  picked?: Cell;
  /** The cell last pressed. */
  focus?: Cell;
  /** Undefined where no search is needed. */
  par?: Par | "pending";
  /** Why the last change was refused, and the text that was in the box. */
  problem?: Problem;
  typed?: string;
}

export interface EditorProps {
  visit: Visit;
  view: EditorView;
}

export function EditorPage(props: EditorProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { board } = view.setup;
  const result = t.site.join([changeWords(props), verdictWords(props)].filter(Boolean));
  const status = <Status visit={visit}>{result}</Status>;
  const body = (
    <div
      id="editor"
      data-source={visit.address}
      data-live={view.par === "pending" && !view.problem ? "pending" : undefined}
    >
      <Workbench {...props} />
      <div class="side">
        <Verdict {...props} />
        <PasteBox {...props} />
        <StartingPoints {...props} />
      </div>
    </div>
  );
  return (
    <LivePage
      visit={visit}
      title={t.editor.title}
      result={board.pieces.length || view.problem ? result : undefined}
      scene="play"
      back="/"
      part={body}
      status={status}
    >
      <div class="stage editor">
        <h1>{t.editor.title}</h1>
        <div class="unseen">{status}</div>
        {body}
      </div>
    </LivePage>
  );
}

/** What is now on the cell that was pressed. */
function changeWords({ visit: { t }, view: { setup, focus, picked, problem } }: EditorProps): string {
  if (!focus || problem) return "";
  const piece = setup.board.pieces[pieceAt(setup.board, focus)];
  const label = piece ? pieceLabel(t, piece) : t.board.label(t.board.empty, cellName(focus));
  return picked ? t.editor.picked(label) : t.play.moved(label);
}

function Workbench({ visit, view }: EditorProps): Markup {
  const { t } = visit;
  const { setup, picked, focus } = view;
  const { puzzle, board } = setup;
  const builds = puzzle.kind === "klotski";
  const special: Record<string, CellButton> = {};
  if (picked) special[cellName(picked)] = { pressed: true, class: pieceAt(board, picked) < 0 ? "target" : undefined };
  for (const cell of builds ? allCells(board) : []) {
    const piece = board.pieces.find((each) => covers(each, cell));
    if (piece) special[cellName(cell)] = { label: t.editor.remove(pieceLabel(t, piece)) };
  }
  const fields = { draft: puzzle.writeLinkBoard(board), picked: picked ? cellName(picked) : "" };
  return (
    <PostForm visit={visit} action="/editor" id="bench" class="centre" fields={fields}>
      <h2 class="unseen">{t.board.heading}</h2>
      <p class="note">{t.editor.how[puzzle.kind]}</p>
      {builds && (
        <fieldset id="shapes">
          <legend class="unseen">{t.editor.shape}</legend>
          {(Object.keys(SHAPES) as Shape[]).map((shape) => (
            <label data-shape={shape} id={`shape-${shape}-${shape === view.shape}`}>
              <input type="radio" name="shape" value={shape} checked={shape === view.shape} />
              <i class={`s${SHAPES[shape].w}${SHAPES[shape].h}`} /> {t.editor.shapes[shape]}
            </label>
          ))}
        </fieldset>
      )}
      <Tray t={t} puzzle={puzzle} board={board} marks={picked && { [pieceAt(board, picked)]: "selected" }}>
        <CellTable
          t={t}
          puzzle={puzzle}
          board={board}
          field="cell"
          special={special}
          autofocus={focus && !visit.fragment ? `cell-${cellName(focus)}` : undefined}
        />
      </Tray>
    </PostForm>
  );
}
