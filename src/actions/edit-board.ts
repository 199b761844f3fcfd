import { type Board, type Cell, inTray, type Size } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import { isWon } from "../board/goal.ts";
import type { NotationName } from "../board/notation-names.ts";
import { excerpt, type Result } from "../board/problem.ts";
import { type Earlier, readHistory } from "../play/edit-history.ts";
import { type Counts, MOST_MAPPED } from "../puzzles/map.ts";
import { type GoalChange, type Setup, TOOLS } from "../puzzles/puzzle.ts";
import { readUnfinished } from "../puzzles/reading/reader.ts";
import { EMPTY_TRAY, openBoard, SIZED_PUZZLE } from "../puzzles/registry/puzzles.ts";
import { MOST_TABLED, type Par } from "../puzzles/solver.ts";
import { type SurveyJob, solveJob, surveyJob } from "../solving/jobs.ts";
import { atMost } from "../solving/wait.ts";
import { peekPar } from "./coach/par.ts";
import { readPasted } from "./read-pasted.ts";
import type { Services } from "./services.ts";

/** The editor keeps all of this in its address, and stores nothing. */
export interface EditorState {
  setup: Setup;
  shape: string;
  picked?: Cell;
  /** The cell last pressed. */
  focus?: Cell;
  /** What Undo brings back, newest first. */
  earlier: Earlier[];
  /** Whether the last edit was an undo. */
  undone?: boolean;
  /** Whether the last edit set the tray's size. */
  resized?: boolean;
  /** How the board was read, if it has just been pasted. */
  notation?: NotationName;
}

export type Edit = Change | { kind: "undo" };

type Change =
  | { kind: "paste"; text: string }
  | { kind: "level"; slug: string }
  | { kind: "size"; text: string }
  | { kind: "tray"; size: Size }
  | { kind: "goal"; change: GoalChange; cell: Cell }
  | { kind: "gesture"; cell: string; from: string; exact: boolean; stroke: string };

/** How long an edit waits for par: long for a pasted board, and only briefly between one click and the next. */
const PASTE_WAIT_MS = 8000;
const CLICK_WAIT_MS = 150;

/** Anything that does not fit the board is left out. */
export function editorState(setup: Setup, given: Record<"shape" | "picked" | "cell" | "earlier", string>): EditorState {
  const shapes = Object.keys(EMPTY_TRAY.puzzle.editor.shapes);
  const cellAt = (name: string) => [readCell(name)].find((cell) => cell && inTray(setup.board, cell));
  const allowed = [...(setup.board.lettered ? [] : shapes), ...(setup.puzzle.editor.blocks ? TOOLS : [])];
  const shape = allowed.includes(given.shape) ? given.shape : allowed[0];
  // A form says which tool picked its cell, as "goal:b2", because choosing another tool lets the piece go.
  const picked = cellAt(given.picked.replace(`${shape}:`, ""));
  return { setup, shape, picked, focus: cellAt(given.cell), earlier: readHistory(given.earlier) };
}

/** Undefined where no search is needed. */
export function editorPar(services: Services, setup: Setup): Par | "pending" | undefined {
  const { puzzle, board } = setup;
  const settled = puzzle.shortcoming(board) || puzzle.impossibility(board) || isWon(board);
  return settled ? undefined : peekPar(services, setup);
}

/** Counting a large puzzle takes seconds, which is worth it for a pasted board and not for every click. */
function countingJob({ setup, focus }: EditorState): SurveyJob | undefined {
  const { puzzle, board } = setup;
  const isReady = puzzle.hasMaps && !puzzle.shortcoming(board) && !isWon(board);
  return isReady ? surveyJob(setup, { detail: "counts", lookupOnly: !!focus }) : undefined;
}

/** The board's counts, or else a number of positions that it passes. Undefined where there is nothing to count. */
export function editorCounts(
  { solver }: Services,
  state: EditorState,
): Counts | { over: number } | "pending" | undefined {
  const job = countingJob(state);
  const found = job && (solver.peek(job) ?? "pending");
  if (found === "unknown") return { over: job?.lookupOnly ? MOST_TABLED : MOST_MAPPED };
  return found === "pending" ? found : found?.counts;
}

/** Waits for par and the counts, but no longer than `ms`. */
export async function awaitVerdict(services: Services, state: EditorState, ms: number): Promise<void> {
  const counting = countingJob(state);
  const par = editorPar(services, state.setup) === "pending" && services.solver.ask(solveJob(state.setup));
  await atMost(ms, Promise.allSettled([par, counting && services.solver.ask(counting)]));
}

export async function editBoard(services: Services, state: EditorState, edit: Edit): Promise<Result<EditorState>> {
  const edited = edit.kind === "undo" ? undo(state) : await change(services, state, edit);
  if (edited.value) await awaitVerdict(services, edited.value, edit.kind === "paste" ? PASTE_WAIT_MS : CLICK_WAIT_MS);
  return edited;
}

function undo({ earlier: [last, ...earlier] }: EditorState): Result<EditorState> {
  if (!last) return { problem: { code: "nothingToUndo" } };
  const read = readUnfinished(last.board);
  if (read.problem) return read;
  return { value: { ...editorState(read.value, { ...last, picked: "", earlier: "" }), earlier, undone: true } };
}

/** Makes an edit, and remembers the board before it if that is now different. */
async function change(services: Services, state: EditorState, edit: Change): Promise<Result<EditorState>> {
  const edited = await applyEdit(services, state, edit);
  const written = ({ setup }: EditorState) => setup.puzzle.writeLinkBoard(setup.board);
  if (edited.problem || written(edited.value) === written(state)) return edited;
  const began = edit.kind === "gesture" ? (readCell(edit.from) ?? state.focus) : undefined;
  const before = { board: written(state), shape: state.shape, cell: began ? cellName(began) : "" };
  return { value: { ...edited.value, earlier: [before, ...state.earlier] } };
}

async function applyEdit(services: Services, state: EditorState, edit: Change): Promise<Result<EditorState>> {
  const startFrom = (read: Result<Setup>, notation?: NotationName) =>
    read.problem ? read : { value: { ...withBoard(state, read.value), notation } };
  const { puzzle, board } = state.setup;
  const { blocks } = puzzle.editor;
  const reshaped = (edited: Result<Board> | undefined): Result<EditorState> =>
    edited?.problem ? edited : startFrom({ value: { puzzle, board: edited?.value ?? board } });
  switch (edit.kind) {
    case "paste": {
      const read = await readPasted(services, edit.text, readUnfinished);
      return startFrom(read, read.value?.notation);
    }
    case "level":
      return startFrom(edit.slug ? readUnfinished(edit.slug) : { value: EMPTY_TRAY });
    case "size": {
      const size = SIZED_PUZZLE.deals.readSize(edit.text);
      if (size.problem) return size;
      return startFrom({ value: { puzzle: SIZED_PUZZLE, board: SIZED_PUZZLE.deals.solved(size.value) } });
    }
    case "tray": {
      const edited = reshaped(blocks?.resize(board, edit.size));
      return edited.problem ? edited : { value: { ...edited.value, resized: true } };
    }
    case "goal":
      return reshaped(blocks?.changeGoal(board, edit.cell, edit.change));
    case "gesture": {
      if (edit.cell && !state.focus) return { problem: { code: "noSuchCell", cell: excerpt(edit.cell) } };
      const tool = TOOLS.find((each) => each === state.shape);
      const stroke = strokeOf(state, edit.stroke);
      if (tool && stroke.length === 0) return { value: state };
      const edited =
        tool && blocks
          ? blocks.use(tool, board, stroke, state.picked)
          : puzzle.editor.edit({ ...state, board }, { cell: state.focus, from: edit.from, exact: edit.exact });
      if (edited.problem) return edited;
      const { picked, shape } = edited.value;
      return { value: { ...state, setup: openBoard(puzzle.writeBoard(edited.value.board)), picked, shape } };
    }
  }
}

function withBoard({ shape, earlier }: EditorState, setup: Setup): EditorState {
  return { ...editorState(setup, { shape, picked: "", cell: "", earlier: "" }), earlier };
}

/** More than a stroke that crosses every cell of the largest tray twice. */
const LONGEST_STROKE = 500;

/** The cells of a drag, or else the cell that was clicked. */
function strokeOf({ setup, focus }: EditorState, text: string): Cell[] {
  const cells = text.split(" ", LONGEST_STROKE).flatMap((name) => readCell(name) ?? []);
  const inside = cells.filter((cell) => inTray(setup.board, cell));
  return inside.length > 0 || !focus ? inside : [focus];
}
