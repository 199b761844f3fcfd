import { Hono } from "hono";
import { EditorPage, type EditorView } from "../../views/editor/editor-page.tsx";
import { withQuery } from "../../views/visit.ts";
import { type Board, inTray, pieceAt } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import { excerpt, type Result } from "../board/problem.ts";
import { placeShape, swapCells, withoutPiece } from "../play/editing.ts";
import { isShape, type Shape, shapeOf } from "../puzzles/klotski/text.ts";
import { numbers } from "../puzzles/numbers/index.ts";
import { fromTiles, readSize, solvedTiles } from "../puzzles/numbers/tiles.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { readUnfinished } from "../puzzles/reader.ts";
import { openBoard } from "../puzzles/registry.ts";
import { solveJob } from "../solving/jobs.ts";
import { atMost } from "../solving/patience.ts";
import { readPasted } from "./board-source.ts";
import { peekPar } from "./coaching.ts";
import { type AppEnv, type Ctx, field } from "./context.ts";
import { respond, showResult, unchanged } from "./respond.ts";

// The editor keeps its whole state in its address, and stores nothing.

const EMPTY_TRAY = "..../..../..../..../....";
/** How long a POST waits for par: long for a pasted board, and only briefly between one click and the next. */
const PASTE_PATIENCE_MS = 8000;
const CLICK_PATIENCE_MS = 150;

type State = Pick<EditorView, "setup" | "shape" | "picked" | "focus">;

function stateFrom(get: (name: string) => string | undefined, setup: Setup): State {
  const shape = get("shape") ?? "";
  const cell = (name: string) => [readCell(get(name) ?? "")].find((each) => each && inTray(setup.board, each));
  return { setup, shape: isShape(shape) ? shape : "C", picked: cell("picked"), focus: cell("cell") };
}

function addressOf({ setup: { puzzle, board }, shape, picked, focus }: State): string {
  const extras = Object.entries({ shape, picked: picked && cellName(picked), cell: focus && cellName(focus) });
  return extras.reduce(
    (address, [name, value]) => (value ? withQuery(address, name, value) : address),
    `/editor?board=${puzzle.writeLinkBoard(board)}`,
  );
}

function needsSearch({ puzzle, board }: Setup): boolean {
  return !puzzle.shortcoming(board) && !puzzle.impossibility(board) && !puzzle.isWon(board);
}

function render(c: Ctx, state: State, refusal?: Pick<EditorView, "problem" | "typed">) {
  const par = needsSearch(state.setup) ? peekPar(c, state.setup) : undefined;
  return EditorPage({ visit: { ...c.get("visit"), address: addressOf(state) }, view: { ...state, ...refusal, par } });
}

/** A click on a cell, or a drag that ended there. `from` is the cell or shape dragged; no cell means off the tray. */
function editKlotski(board: Board, { shape, focus: cell }: State, from: string): Result<Board> {
  const source = readCell(from);
  const lifted = source ? pieceAt(board, source) : cell && !from ? pieceAt(board, cell) : -1;
  const rest = withoutPiece(board, lifted);
  if (!cell || (lifted >= 0 && !from)) return { value: rest };
  const placed: Shape = lifted >= 0 ? shapeOf(board.pieces[lifted]) : isShape(from) ? from : shape;
  return placeShape(rest, placed, cell);
}

async function applyEdit(c: Ctx, state: State): Promise<Result<State>> {
  const form = c.get("form");
  const { puzzle, board } = state.setup;
  const start = (read: Result<Setup>) => (read.problem ? read : { value: { setup: read.value, shape: state.shape } });
  if (form.has("board")) return start(await readPasted(c, field(c, "board"), readUnfinished));
  if (form.has("level")) return start(readUnfinished(field(c, "level") || EMPTY_TRAY));
  if (form.has("width")) {
    const { value: size, problem } = readSize(`${field(c, "width")}x${field(c, "height")}`);
    return problem ? { problem } : start({ value: { puzzle: numbers, board: fromTiles(size, solvedTiles(size)) } });
  }
  if (field(c, "cell") && !state.focus) return { problem: { code: "noSuchCell", cell: excerpt(field(c, "cell")) } };

  let edited = board;
  let picked: State["picked"];
  if (puzzle !== numbers) {
    const result = editKlotski(board, state, field(c, "from"));
    if (result.problem) return result;
    edited = result.value;
  } else {
    const other = [readCell(field(c, "from")), state.picked].find((cell) => cell && inTray(board, cell));
    if (!other) picked = state.focus;
    else if (state.focus) edited = swapCells(board, other, state.focus);
  }
  const setup = openBoard(puzzle.writeBoard(edited));
  // With Cao Cao down, the next piece is a general.
  const shape = state.shape === "C" && edited.pieces.length > board.pieces.length ? "V" : state.shape;
  return { value: { ...state, setup, picked, shape } };
}

export const editorRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/", async (c) => {
    const typed = c.req.query("board") ?? EMPTY_TRAY;
    const { value: setup = openBoard(EMPTY_TRAY), problem } = await readPasted(c, typed, readUnfinished);
    const state = stateFrom((name) => c.req.query(name), setup);
    if (problem) return respond(c, render(c, state, { problem, typed }), 400);
    const waiting = needsSearch(setup) && peekPar(c, setup) === "pending";
    return (waiting && unchanged(c, "pending")) || respond(c, render(c, state));
  })

  .post("/", async (c) => {
    const typed = c.get("form").get("board") ?? undefined;
    const before = stateFrom(
      (name) => field(c, name),
      readUnfinished(field(c, "draft")).value ?? openBoard(EMPTY_TRAY),
    );
    const { value: state, problem } = await applyEdit(c, before);
    if (problem) return respond(c, render(c, before, { problem, typed }), 422);
    if (needsSearch(state.setup) && peekPar(c, state.setup) === "pending") {
      await atMost(typed ? PASTE_PATIENCE_MS : CLICK_PATIENCE_MS, c.get("services").solver.ask(solveJob(state.setup)));
    }
    return await showResult(c, addressOf(state), async () => render(c, state));
  });
