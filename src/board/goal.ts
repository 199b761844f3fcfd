import { type Board, type Goal, pieceAt, type Wanted } from "./board.ts";

export function isThere({ pieces }: Board, { x, y, w, h, name }: Wanted): boolean {
  return pieces.some(
    (piece) => piece.x === x && piece.y === y && piece.w === w && piece.h === h && (name ?? piece.name) === piece.name,
  );
}

export function meets(board: Board, { pieces, gaps }: Goal): boolean {
  return pieces.every((wanted) => isThere(board, wanted)) && gaps.every((cell) => pieceAt(board, cell) < 0);
}

export function isWon(board: Board): boolean {
  return meets(board, board.goal);
}

/** The board's goal if it is less than the whole puzzle, as an exercise's is. Canonical text does not hold it. */
export function partialGoal({ goal }: Board): Goal | undefined {
  return goal.whole ? undefined : goal;
}

/** A goal that asks for the shapes on this board where they now stand. Any piece of the right shape will do. */
export function goalOfShapes({ pieces }: Board): Goal {
  return { pieces: pieces.map(({ x, y, w, h }) => ({ x, y, w, h })), gaps: [] };
}
