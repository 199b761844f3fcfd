import { covers, isWall, pieceAt } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import { MOST_UNDOS } from "../../src/play/edit-history.ts";
import { startAt } from "../../src/play/position.ts";
import { TOOLS } from "../../src/puzzles/puzzle.ts";
import { modelAttribute } from "../board/model.ts";
import { StatusBox } from "../board/status-box.tsx";
import { type CellMark, CellTable, Tray } from "../board/tray.tsx";
import { pieceLabel } from "../board/words.ts";
import { PostForm } from "../shared/forms.tsx";
import { LivePage } from "../shared/layout.tsx";
import { PENDING, Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import type { Markup } from "../shared/visit.ts";
import { Tools, TrayForms } from "./block-tools.tsx";
import { addressWith, benchOf, type EditorProps } from "./editor-props.ts";
import { PasteBox, StartingPoints } from "./sources.tsx";
import { knownClassics, notationWords, Verdict, verdictWords } from "./verdict.tsx";

export type { EditorView } from "./editor-props.ts";

export function EditorPage({ back, ...props }: EditorProps & { back: string }): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { puzzle } = view.setup;
  const { tool, board } = benchOf(view);
  const { blocks } = puzzle.editor;
  const known = view.notation ? knownClassics(props).map(({ words }) => words) : [];
  const result = t.site.join(
    [
      view.undone ? t.editor.undone : "",
      view.resized ? t.blocks.editor.resized(board.width, board.height) : "",
      changeWords(props),
      // While a tool holds a piece, what to do next is all that matters.
      tool && view.picked && !view.problem ? "" : verdictWords(props),
      ...(known.length > 0 ? known : [notationWords(props)]),
    ].filter(Boolean),
  );
  const status = (
    <Status visit={visit} inTitle>
      {result}
    </Status>
  );
  const body = (
    <div
      id="editor"
      data-source={visit.address}
      data-model={modelAttribute(puzzle, board, startAt(board))}
      hx-target:inherited="#editor"
      hx-sync:inherited="#editor:queue all"
    >
      <Workbench {...props} />
      <div class="side">
        <Verdict {...props} />
        {tool && blocks && <TrayForms {...props} editor={blocks} board={board} />}
        <PasteBox {...props} />
        <input type="hidden" form="paste" name="earlier" value={view.earlier} />
        <StartingPoints {...props} />
      </div>
      {[view.par, view.counts].includes("pending") && !view.problem && (
        <Poll address={visit.address} target="#editor" stamp={PENDING} />
      )}
    </div>
  );
  return (
    <LivePage
      kind="editor"
      visit={visit}
      title={t.editor.title}
      result={board.pieces.length || view.problem ? result : undefined}
      scene="play"
      back={back}
      part={body}
      status={status}
    >
      <div class="stage editor">
        <h1>{t.editor.title}</h1>
        <StatusBox offline={t.editor.unreachable}>{status}</StatusBox>
        {body}
      </div>
    </LivePage>
  );
}

/** What is now on the cell that was pressed. */
function changeWords({ visit: { t }, view }: EditorProps): string {
  const { focus, picked, problem } = view;
  if (!focus || problem) return "";
  const { tool, board } = benchOf(view);
  const piece = board.pieces[pieceAt(board, focus)];
  const bare = isWall(board, focus) ? t.blocks.wall : t.board.empty;
  const label = piece ? pieceLabel(t, piece) : t.board.label(bare, cellName(focus));
  if (picked && (tool === "piece" || tool === "move" || tool === "goal")) return t.blocks.editor.picked[tool](label);
  if (tool === "goal") return "";
  return picked ? t.editor.picked(label) : t.play.moved(label);
}

function Workbench({ visit, view }: EditorProps): Markup {
  const { t } = visit;
  const { setup, picked, focus, earlier, undone } = view;
  const { puzzle } = setup;
  const { tool, board } = benchOf(view);
  const shapes = tool ? [] : Object.entries(puzzle.editor.shapes);
  const shapeNames: Record<string, string> = t.editor.shapes;
  const builds = shapes.length > 0;
  const special: Record<string, CellMark> = {};
  // When aria-pressed is taken off the focused button of a live page, Orca says "blank".
  const mark = visit.fragment ? { current: true } : { pressed: true };
  if (picked) special[cellName(picked)] = { ...mark, class: pieceAt(board, picked) < 0 ? "target" : undefined };
  for (const cell of builds ? allCells(board) : []) {
    const piece = board.pieces.find((each) => covers(each, cell));
    if (piece) special[cellName(cell)] = { label: t.editor.remove(pieceLabel(t, piece)) };
  }
  const held = picked ? `${tool ? `${tool}:` : ""}${cellName(picked)}` : "";
  const fields = { draft: puzzle.writeLinkBoard(setup.board), picked: held, earlier };
  return (
    <PostForm visit={visit} action="/editor" inPlace id="bench" class="centre" fields={fields}>
      <h2 class="unseen">{t.board.heading}</h2>
      {tool ? <Tools visit={visit} view={view} /> : <p class="note">{t.editor.how[puzzle.kind]}</p>}
      {builds && (
        <fieldset id="shapes">
          <legend class="unseen">{t.editor.shape}</legend>
          {shapes.map(([shape, { w, h }]) => (
            <label data-shape={shape} id={`shape-${shape}-${shape === view.shape}`}>
              <input type="radio" name="shape" value={shape} checked={shape === view.shape} />
              <i class={`s${w}${h}`} /> {shapeNames[shape]}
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
          autofocus={focus && !undone && !visit.fragment ? `cell-${cellName(focus)}` : undefined}
        />
      </Tray>
      {tool === "piece" && (
        // Choosing the piece again is what ends it.
        <button
          type="submit"
          id="new-piece"
          name="cell"
          value={picked ? cellName(picked) : ""}
          aria-disabled={picked ? undefined : "true"}
        >
          {t.blocks.editor.newPiece}
        </button>
      )}{" "}
      <button
        type="submit"
        id="undo"
        name="undo"
        value="1"
        aria-disabled={earlier ? undefined : "true"}
        aria-describedby="undo-limit"
        autofocus={(undone || view.problem?.code === "nothingToUndo") && !visit.fragment}
      >
        {t.play.undo}
      </button>{" "}
      <small id="undo-limit">{t.editor.undoLimit(MOST_UNDOS)}</small>{" "}
      {puzzle.editor.blocks && !setup.board.lettered && (
        <a id="other-tools" class="button" href={addressWith(view, { shape: tool ? "" : TOOLS[0] })}>
          {tool ? t.blocks.editor.simple : t.blocks.more}
        </a>
      )}
    </PostForm>
  );
}
