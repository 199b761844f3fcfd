import type { Goal, Piece } from "../board/board.ts";
import type { Setup } from "./puzzle.ts";

/** The name of a tile that does not matter yet. It is drawn blank, and spoken of as just a tile. */
export const PLAIN = "plain";

/**
 * An exercise's start. Where pieces are told apart by name, those that the goal does not name become plain. A tile that
 * has swapped homes with one of the goal's keeps its name, because seeing the two is how a pupil knows a trap.
 */
export function withGoal({ puzzle, board }: Setup, goal: Goal | undefined): Setup {
  if (!goal) return { puzzle, board };
  const named = board.pieces.filter(({ name }) => goal.pieces.some((wanted) => wanted.name === name));
  const isOnHomeOf = (piece: Piece, { name }: Piece) => puzzle.isHome(board, { ...piece, name });
  const matters = (piece: Piece) =>
    puzzle.namedPieces.length > 0 ||
    named.some((other) => other === piece || (isOnHomeOf(piece, other) && isOnHomeOf(other, piece)));
  const pieces = board.pieces.map((piece) => (matters(piece) ? piece : { ...piece, name: PLAIN }));
  return { puzzle, board: { ...board, pieces, goal } };
}
