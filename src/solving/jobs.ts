import { cellName } from "../board/cells.ts";
import type { Game } from "../play/game.ts";
import type { Review } from "../play/review.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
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

export type Job = SolveJob | ReviewJob;

/** A solve job's answer is null when the board has no solution. */
export type Answer<J extends Job> = J extends SolveJob ? Solution | null : Review;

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
