import { type Board, type Goal, type Piece, pieceAt, sameForm, type Wanted } from "./board.ts";

/** Whether this piece would do for a place in a goal. */
export function suits(piece: Piece, wanted: Wanted): boolean {
  return (wanted.name ?? piece.name) === piece.name && sameForm(piece, wanted);
}

export function isThere({ pieces }: Board, wanted: Wanted): boolean {
  return pieces.some((piece) => piece.x === wanted.x && piece.y === wanted.y && suits(piece, wanted));
}

export function meets(board: Board, { pieces, gaps }: Goal): boolean {
  return pieces.every((wanted) => isThere(board, wanted)) && gaps.every((cell) => pieceAt(board, cell) < 0);
}

export function isWon(board: Board): boolean {
  return meets(board, board.goal);
}

/** The index of the piece that the goal is about, such as Cao Cao; -1 if it is about several, or any of several. */
export function heroOf({ pieces, goal }: Board): number {
  const [wanted, more] = goal.pieces;
  const suited = wanted && !more ? pieces.filter((piece) => suits(piece, wanted)) : [];
  return suited.length === 1 ? pieces.indexOf(suited[0]) : -1;
}

/** The piece that a key leads to. On the classic tray that is Cao Cao, even in an exercise about another piece. */
export function leaderOf(board: Board): Piece | undefined {
  return board.lettered ? board.pieces[heroOf(board)] : board.pieces.find(({ w, h }) => w * h === 4);
}

/** The board's goal if it is less than the whole puzzle, as an exercise's is. Canonical text does not hold it. */
export function partialGoal({ goal }: Board): Goal | undefined {
  return goal.whole ? undefined : goal;
}

/** A goal that asks for the shapes on this board where they now stand. Any piece of the right shape will do. */
export function goalOfShapes({ pieces }: Board): Goal {
  return { pieces: pieces.map(({ x, y, w, h }) => ({ x, y, w, h })), gaps: [] };
}
