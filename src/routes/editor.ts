import { Hono } from "hono";
import { EditorPage, type EditorView } from "../../views/editor/editor-page.tsx";
import { withQuery } from "../../views/shared/visit.ts";
import { inTray } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import { excerpt, type Result } from "../board/problem.ts";
import { isShape } from "../puzzles/klotski/text.ts";
import { numbers } from "../puzzles/numbers/index.ts";
import { fromTiles, readSize, solvedTiles } from "../puzzles/numbers/tiles.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { readUnfinished } from "../puzzles/reading/reader.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { solveJob } from "../solving/jobs.ts";
import { atMost } from "../solving/wait.ts";
import { type AppEnv, type Ctx, field } from "../web/context.ts";
import { respond, showResult, unchanged } from "../web/respond.ts";
import { readPasted } from "./board-source.ts";
import { peekPar } from "./coaching.ts";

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

  const edited = puzzle.editor.edit({ ...state, board }, { cell: state.focus, from: field(c, "from") });
  if (edited.problem) return edited;
  const { picked, shape } = edited.value;
  return { value: { ...state, setup: openBoard(puzzle.writeBoard(edited.value.board)), picked, shape } };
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
