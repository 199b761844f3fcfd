import type { Goal } from "../board/board.ts";
import type { Setup } from "./puzzle.ts";

/** The name of a tile that does not matter yet. It is drawn blank, and spoken of as just a tile. */
export const PLAIN = "plain";

/** An exercise's start. Where pieces are told apart by name, those that the goal does not name become plain. */
export function withGoal({ puzzle, board }: Setup, goal: Goal | undefined): Setup {
  if (!goal) return { puzzle, board };
  const matters = (name: string) => puzzle.namedPieces.length > 0 || goal.pieces.some((wanted) => wanted.name === name);
  const pieces = board.pieces.map((piece) => (matters(piece.name) ? piece : { ...piece, name: PLAIN }));
  return { puzzle, board: { ...board, pieces, goal } };
}
