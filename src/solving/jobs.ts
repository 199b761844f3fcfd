import { cellName } from "../board/cells.ts";
import type { Goal } from "../board/goal.ts";
import type { Game } from "../play/game.ts";
import type { Review } from "../play/review.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
import type { Stage } from "../puzzles/solver.ts";
import { type Solution, thinkingTime } from "../puzzles/solver.ts";

interface BaseJob {
  puzzle: PuzzleKind;
  /** Canonical text. */
  board: string;
  budgetMs: number;
}

export interface SolveJob extends BaseJob {
  kind: "solve";
  /** The top-left cell of the piece that moved last. */
  lastMoved?: string;
}

export interface ReviewJob extends BaseJob {
  kind: "review";
  done: string;
}

export interface StagesJob extends Omit<SolveJob, "kind"> {
  kind: "stages";
  goal?: Goal;
  /** How many are wanted; all of them if it does not say. */
  most?: number;
}

export type Job = SolveJob | StagesJob | ReviewJob;

/** A solve job's answer is null when the board has no solution. */
export type Answer<J extends Job> = J extends SolveJob ? Solution | null : J extends StagesJob ? Stage[] : Review;

export function solveJob({ puzzle, board }: Setup, lastMoved?: number): SolveJob {
  // Only a count of moves depends on the piece that moved last; leaving it out lets more answers be reused.
  const cell = lastMoved !== undefined && puzzle.parUnit === "moves" ? cellName(board.pieces[lastMoved]) : undefined;
  return {
    kind: "solve",
    puzzle: puzzle.kind,
    board: puzzle.writeBoard(board),
    budgetMs: thinkingTime(board),
    lastMoved: cell,
  };
}

export function stagesJob(
  setup: Setup,
  { goal, lastMoved, most }: { goal?: Goal | null; lastMoved?: number; most?: number },
): StagesJob {
  return { ...solveJob(setup, lastMoved), kind: "stages", goal: goal ?? undefined, most };
}

const REVIEW_BUDGET_MS = 3000;

export function reviewJob({ puzzle, start, position }: Game): ReviewJob {
  return {
    kind: "review",
    puzzle: puzzle.kind,
    board: puzzle.writeBoard(start),
    budgetMs: REVIEW_BUDGET_MS,
    done: position.done,
  };
}
