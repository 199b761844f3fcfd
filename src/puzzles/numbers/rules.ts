import { advance, type Board, inTray, type Piece, pieceAt, type Step, shifted } from "../../board/board.ts";
import { DIRECTIONS, type Direction, OPPOSITE } from "../../board/direction.ts";
import type { Rules } from "../puzzle.ts";

// Tile n is always piece n - 1.

function isHome(board: Board, { x, y, name }: Piece): boolean {
  return y * board.width + x + 1 === +name;
}

/** The gap's cell number is the sum of all cell numbers, less the sum of those that tiles stand on. */
function gapIndex({ width, pieces }: Board): number {
  return pieces.reduce((sum, { x, y }, index) => sum + index + 1 - y * width - x, 0);
}

export const numberRules: Rules = {
  arrowsSlide: true,

  isHome,

  sameMove: (previous, next) => previous.direction === next.direction,

  push(board, piece, direction) {
    const steps: Step[] = [];
    for (let next = piece; next >= 0; ) {
      steps.unshift({ piece: next, direction });
      const ahead = shifted(board.pieces[next], direction);
      if (!inTray(board, ahead)) return { problem: { code: "edge", piece: board.pieces[piece].name, direction } };
      next = pieceAt(board, ahead);
    }
    return { value: steps };
  },

  routes: (board, piece) =>
    DIRECTIONS.map((direction) => numberRules.push(board, piece, direction).value).filter((steps) => !!steps),

  readMove(board, move) {
    const direction = move[0] as Direction;
    const steps: Step[] = [];
    for (let count = +move.slice(1) || 1; count > 0; count--) {
      const gap = gapIndex(board);
      const piece = pieceAt(
        board,
        shifted({ x: gap % board.width, y: Math.floor(gap / board.width) }, OPPOSITE[direction]),
      );
      if (piece < 0) return { problem: { code: "noTile", direction } };
      steps.push({ piece, direction });
      board = advance(board, [{ piece, direction }]);
    }
    return { value: steps };
  },

  writeMove: (_board, steps) => steps[0].direction + (steps.length > 1 ? steps.length : ""),

  reverseMove: (move) => OPPOSITE[move[0] as Direction] + move.slice(1),
};
