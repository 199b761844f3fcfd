import { advance, type Board } from "../board/board.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Stage } from "../puzzles/solver.ts";
import { lengthOf, type PastMove } from "./history.ts";

export interface SolutionStage extends Omit<Stage, "text"> {
  /** How many of the solution's moves come before it. */
  at: number;
  /** The board that it leads to. */
  board: Board;
}

/** Lays stages along the moves that they are made of. No move may belong to two stages. */
export function placeStages(puzzle: Puzzle, moves: readonly PastMove[], stages: readonly Stage[]): SolutionStage[] {
  let end = 0;
  return stages.map(({ text: _, ...stage }) => {
    const at = end;
    for (let left = stage.length; left > 0; end++) left -= lengthOf(puzzle, moves[end]);
    const { before, steps } = moves[end - 1];
    return { ...stage, at, board: advance(before, steps) };
  });
}
