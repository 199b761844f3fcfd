import { Hono } from "hono";
import * as v from "valibot";
import { EditorPage } from "../../../views/editor/editor-page.tsx";
import { PENDING } from "../../../views/shared/polling.tsx";
import type { Markup } from "../../../views/shared/visit.ts";
import {
  awaitVerdict,
  type Edit,
  type EditorState,
  editBoard,
  editorCounts,
  editorPar,
  editorState,
} from "../../actions/edit-board.ts";
import { readPasted } from "../../actions/read-pasted.ts";
import { cellName, readCell } from "../../board/cells.ts";
import { NOTATION_NAMES } from "../../board/notation-names.ts";
import type { Problem } from "../../board/problem.ts";
import { writeHistory } from "../../play/edit-history.ts";
import { GOAL_CHANGES } from "../../puzzles/puzzle.ts";
import { readUnfinished } from "../../puzzles/reading/reader.ts";
import { EMPTY_TRAY } from "../../puzzles/registry/puzzles.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { present, readForm, readQuery, text, ticked } from "../forms.ts";
import { unchanged } from "../polling.ts";
import { respond, showResult } from "../respond.ts";
import { DRAFT_ADDRESS, waitingDraft } from "../set-draft.ts";

/** Long enough for any level's counts, so that its page arrives complete. */
const OPENING_WAIT_MS = 1000;

const maybe = v.optional(v.string());
const notation = v.fallback(v.optional(v.picklist(NOTATION_NAMES)), undefined);
const Address = v.object({
  board: maybe,
  shape: text,
  picked: text,
  cell: text,
  earlier: text,
  undone: ticked,
  resized: ticked,
  notation,
});
const EditorForm = v.object({
  ...Address.entries,
  draft: text,
  from: text,
  exact: ticked,
  undo: present,
  level: maybe,
  width: maybe,
  height: text,
  columns: maybe,
  rows: text,
  goal: text,
  stroke: text,
});

function editOf(form: v.InferOutput<typeof EditorForm>): Edit {
  const { board, level, width, height, columns, rows, goal, cell, from, exact, stroke, undo } = form;
  if (undo) return { kind: "undo" };
  if (board !== undefined) return { kind: "paste", text: board };
  if (level !== undefined) return { kind: "level", slug: level };
  if (width !== undefined) return { kind: "size", text: `${width}x${height}` };
  if (columns !== undefined) return { kind: "tray", size: { width: Number(columns), height: Number(rows) } };
  const [word, name = ""] = goal.split(" ");
  const [change, place] = [GOAL_CHANGES.find((each) => each === word), readCell(name)];
  return change && place ? { kind: "goal", change, cell: place } : { kind: "gesture", cell, from, exact, stroke };
}

function addressOf(state: EditorState): string {
  const {
    setup: { puzzle, board },
    shape,
    picked,
    focus,
    earlier,
    undone,
  } = state;
  const query = new URLSearchParams({ board: puzzle.writeLinkBoard(board), shape });
  if (picked) query.set("picked", cellName(picked));
  if (focus) query.set("cell", cellName(focus));
  if (undone) query.set("undone", "1");
  if (state.resized) query.set("resized", "1");
  if (state.notation) query.set("notation", state.notation);
  if (earlier.length) query.set("earlier", writeHistory(earlier));
  return `/editor?${query}`;
}

function render(c: Ctx, state: EditorState, refusal?: { problem: Problem; typed?: string }): Markup {
  const view = {
    ...state,
    ...refusal,
    earlier: writeHistory(state.earlier),
    par: editorPar(c.var.services, state.setup),
    counts: editorCounts(c.var.services, state),
  };
  return EditorPage({
    visit: { ...c.var.visit, address: addressOf(state) },
    view,
    back: waitingDraft(c) ? DRAFT_ADDRESS : "/",
  });
}

export const editorRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const { services } = c.var;
    const query = readQuery(c, Address);
    const read = query.board === undefined ? undefined : await readPasted(services, query.board, readUnfinished);
    // An address that the editor wrote holds the board in our own text, whatever was pasted.
    const isOurs = query.board === read?.value?.puzzle.writeLinkBoard(read.value.board);
    const state = {
      ...editorState(read?.value ?? EMPTY_TRAY, query),
      undone: query.undone,
      resized: query.resized,
      notation: isOurs ? query.notation : read?.value?.notation,
    };
    if (read?.problem) return respond(c, render(c, state, { problem: read.problem, typed: query.board }), 400);
    if (state.setup.puzzle.hasMaps && !state.focus && !c.var.visit.fragment)
      await awaitVerdict(services, state, OPENING_WAIT_MS);
    const waiting = [editorPar(services, state.setup), editorCounts(services, state)].includes("pending");
    return (waiting && unchanged(c, PENDING)) || respond(c, render(c, state));
  })

  .post("/", async (c) => {
    const form = readForm(c, EditorForm);
    const before = editorState(readUnfinished(form.draft).value ?? EMPTY_TRAY, form);
    const { value: edited, problem } = await editBoard(c.var.services, before, editOf(form));
    if (problem) return respond(c, render(c, before, { problem, typed: form.board }), 422);
    // If the form did not send the previous board, there is nothing for Undo to bring back.
    const state = form.draft ? edited : { ...edited, earlier: [] };
    return await showResult(c, addressOf(state), async () => render(c, state));
  });
