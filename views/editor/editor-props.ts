import type { Board, Cell } from "../../src/board/board.ts";
import type { NotationName } from "../../src/board/notation-names.ts";
import type { Problem } from "../../src/board/problem.ts";
import { readHistory, writeHistory } from "../../src/play/edit-history.ts";
import type { Counts } from "../../src/puzzles/map.ts";
import { type Setup, TOOLS, type Tool } from "../../src/puzzles/puzzle.ts";
import type { Par } from "../../src/puzzles/solver.ts";
import type { Visit } from "../shared/visit.ts";

export interface EditorView {
  setup: Setup;
  /** What a click on a gap puts down. */
  shape: string;
  /** The first of two tiles to swap. */
  picked?: Cell;
  /** The cell last pressed. */
  focus?: Cell;
  /** What Undo brings back, as the forms carry it. */
  earlier: string;
  /** Whether the last edit was an undo. */
  undone?: boolean;
  /** Whether the last edit set the tray's size. */
  resized?: boolean;
  /** How the board was read, if it has just been pasted. */
  notation?: NotationName;
  /** Undefined where no search is needed. */
  par?: Par | "pending";
  counts?: Counts | { over: number } | "pending";
  /** Why the last change was refused, and the text that was in the box. */
  problem?: Problem;
  typed?: string;
}

export interface EditorProps {
  visit: Visit;
  view: EditorView;
}

/** The tool in use, and the board as it is shown, with letters while the tools for any block puzzle are out. */
export function benchOf({ setup: { puzzle, board }, shape }: EditorView): { tool?: Tool; board: Board } {
  const tool = TOOLS.find((each) => each === shape);
  return { tool, board: (tool && puzzle.editor.blocks?.open(board)) ?? board };
}

/** The editor with another board or another tool. If the board is another, Undo then brings back the one that is here now. */
export function addressWith({ setup, shape, earlier }: EditorView, change: { board?: string; shape?: string }): string {
  const now = { board: setup.puzzle.writeLinkBoard(setup.board), shape, cell: "" };
  const history = change.board ? writeHistory([now, ...readHistory(earlier)]) : earlier;
  return `/editor?${new URLSearchParams({ board: now.board, shape, ...change, earlier: history })}`;
}
