import { type Board, type Cell, inTray, lastCell, overlap, type Piece, pieceAt } from "../../board/board.ts";
import { allCells, cellName, readCell } from "../../board/cells.ts";
import type { Result } from "../../board/problem.ts";
import type { Editor } from "../puzzle.ts";
import { blockEditor } from "./blocks/editor.ts";
import { isShape, SHAPES, type Shape, shapeOf } from "./text.ts";

/** A click on a gap places the chosen shape, and a click on a piece removes it. A drag moves, places or removes. */
export const klotskiEditor: Editor = {
  shapes: SHAPES,
  blocks: blockEditor,

  edit({ board, shape }, { cell, from, exact }) {
    const source = from ? readCell(from) : cell;
    const lifted = source ? pieceAt(board, source) : -1;
    // An earlier edit has already taken away what was dragged.
    if (from && source && lifted < 0) return { value: { board, shape } };
    const rest = { ...board, pieces: board.pieces.filter((_, index) => index !== lifted) };
    if (!cell || (lifted >= 0 && !from)) return { value: { board: rest, shape } };

    const placed = lifted >= 0 ? shapeOf(board.pieces[lifted]) : ([from, shape].find(isShape) ?? "C");
    const piece = board.pieces[lifted];
    const corner = piece && source ? { x: piece.x + cell.x - source.x, y: piece.y + cell.y - source.y } : cell;
    const { value: edited, problem } = place(
      rest,
      placed,
      cell,
      exact ? [corner] : [corner, ...cornersOver(placed, cell)],
    );
    if (problem) return { problem };
    // Once Cao Cao has been placed, the chosen shape changes to an upright general.
    const next = shape === "C" && edited.pieces.length > board.pieces.length ? "V" : shape;
    return { value: { board: edited, shape: next } };
  },
};

/** Every top-left corner from which a shape covers a cell. */
function cornersOver(shape: Shape, cell: Cell): Cell[] {
  const { w, h } = SHAPES[shape];
  return allCells({ width: w, height: h }).map(({ x, y }) => ({ x: cell.x - x, y: cell.y - y }));
}

/** Puts a shape down over a cell, at the first of these corners where there is room. */
function place(board: Board, shape: Shape, cell: Cell, corners: Cell[]): Result<Board> {
  // There is only one Cao Cao, so placing him moves him.
  const others = board.pieces.filter((piece) => shape !== "C" || shapeOf(piece) !== "C");
  const { w, h } = SHAPES[shape];
  const spots = corners.map(({ x, y }): Piece => ({ x, y, w, h, name: "" }));
  const piece = spots.find(
    (spot) => inTray(board, spot) && inTray(board, lastCell(spot)) && !others.some((other) => overlap(other, spot)),
  );
  return piece
    ? { value: { ...board, pieces: [...others, piece] } }
    : { problem: { code: "noRoom", shape, cell: cellName(cell) } };
}
