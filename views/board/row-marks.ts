import { partialGoal } from "../../src/board/goal.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";

/** Marks the tiles that the setting may colour by row, which it does only where the whole board is to be solved. */
export function markRows({ puzzle, board }: Setup, marks: Record<number, string>): void {
  if (!puzzle.deals || partialGoal(board)) return;
  for (const piece of board.pieces.keys()) marks[piece] = marks[piece] ? `${marks[piece]} by-row` : "by-row";
}
