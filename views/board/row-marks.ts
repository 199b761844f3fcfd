import { partialGoal } from "../../src/board/goal.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";

/** Adds to each tile's mark the row that it belongs in, for the setting that colours tiles by row. */
export function markRows({ puzzle, board }: Setup, marks: Record<number, string>): void {
  if (!puzzle.deals || partialGoal(board)) return;
  puzzle.deals.solved(board).pieces.forEach(({ y }, piece) => {
    marks[piece] = marks[piece] ? `${marks[piece]} r${y}` : `r${y}`;
  });
}
