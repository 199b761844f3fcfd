import { advance, type Board } from "../board/board.ts";
import type { Stage } from "../puzzles/solver.ts";
import type { PastMove } from "./history.ts";
import { type MoveFacts, moveFacts } from "./report.ts";

export interface SolutionStage extends Pick<Stage, "tiles" | "length"> {
  /** How many of the solution's moves come before it. */
  at: number;
  /** The board that it leads to, and the move that ends it. */
  board: Board;
  landmark: MoveFacts;
}

/** Lays stages along the moves that they were cut from. Their lengths must be in moves. */
export function placeStages(moves: readonly PastMove[], stages: readonly Stage[]): SolutionStage[] {
  let end = 0;
  return stages.map(({ tiles, length }) => {
    end += length;
    const { before, steps } = moves[end - 1];
    return { tiles, length, at: end - length, board: advance(before, steps), landmark: moveFacts(before, steps) };
  });
}
