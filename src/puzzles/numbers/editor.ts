import { type Board, type Cell, inTray, pieceAt } from "../../board/board.ts";
import { readCell } from "../../board/cells.ts";
import type { Editor } from "../puzzle.ts";

/** Two clicks, or one drag, exchange what is on two cells. */
export const numberEditor: Editor = {
  shapes: {},

  edit({ board, shape, picked }, { cell, from }) {
    const other = [readCell(from), picked].find((each) => each && inTray(board, each));
    if (!other) return { value: { board, shape, picked: cell } };
    return { value: { board: cell ? swap(board, other, cell) : board, shape } };
  },
};

function swap(board: Board, a: Cell, b: Cell): Board {
  const [first, second] = [pieceAt(board, a), pieceAt(board, b)];
  return {
    ...board,
    pieces: board.pieces.map((piece, i) => ({ ...piece, ...(i === first ? b : i === second ? a : {}) })),
  };
}
