import type { Cell } from "../../src/board/board.ts";
import type { NotationName } from "../../src/board/notation-names.ts";
import type { Problem } from "../../src/board/problem.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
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
  /** How the board was read, if it has just been pasted. */
  notation?: NotationName;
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
