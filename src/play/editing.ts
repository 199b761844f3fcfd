import { type Board, type Cell, inTray, lastCell, overlap, type Piece, pieceAt } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import type { Result } from "../board/problem.ts";
import { SHAPES, type Shape } from "../puzzles/klotski/text.ts";

// Changes to a board in the editor. The caller writes the result out and reads it again, which renames the pieces.

export function withoutPiece(board: Board, index: number): Board {
  return { ...board, pieces: board.pieces.filter((_, i) => i !== index) };
}

/** Puts a shape down so that it covers a cell, from its top-left corner where there is room. */
export function placeShape(board: Board, shape: Shape, cell: Cell): Result<Board> {
  // There is only one Cao Cao, so placing him moves him.
  const others = board.pieces.filter(({ w, h }) => shape !== "C" || w * h !== 4);
  const { w, h } = SHAPES[shape];
  const spots = Array.from(
    { length: w * h },
    (_, i): Piece => ({ x: cell.x - (i % w), y: cell.y - Math.floor(i / w), w, h, name: "" }),
  );
  const piece = spots.find(
    (spot) => inTray(board, spot) && inTray(board, lastCell(spot)) && !others.some((other) => overlap(other, spot)),
  );
  return piece
    ? { value: { ...board, pieces: [...others, piece] } }
    : { problem: { code: "noRoom", shape, cell: cellName(cell) } };
}

/** Exchanges whatever is on two cells of a number board. */
export function swapCells(board: Board, a: Cell, b: Cell): Board {
  const [first, second] = [pieceAt(board, a), pieceAt(board, b)];
  return {
    ...board,
    pieces: board.pieces.map((piece, i) => ({ ...piece, ...(i === first ? b : i === second ? a : {}) })),
  };
}
