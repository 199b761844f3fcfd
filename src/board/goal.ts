import { type Board, type Cell, type Piece, pieceAt } from "./board.ts";

/** A piece of this shape in this place. With a name, it must be that very piece. */
export type Wanted = Omit<Piece, "name"> & { readonly name?: string };

/** Something to reach that is less than the whole puzzle: an exercise's aim, or the end of a stage. */
export interface Goal {
  readonly pieces: readonly Wanted[];
  /** Cells that must be empty. */
  readonly gaps: readonly Cell[];
}

export function isThere({ pieces }: Board, { x, y, w, h, name }: Wanted): boolean {
  return pieces.some(
    (piece) => piece.x === x && piece.y === y && piece.w === w && piece.h === h && (name ?? piece.name) === piece.name,
  );
}

export function meets(board: Board, { pieces, gaps }: Goal): boolean {
  return pieces.every((wanted) => isThere(board, wanted)) && gaps.every((cell) => pieceAt(board, cell) < 0);
}

/** Every shape where it stands on this board, whoever it is. */
export function goalOfShapes({ pieces }: Board): Goal {
  return { pieces: pieces.map(({ x, y, w, h }) => ({ x, y, w, h })), gaps: [] };
}
