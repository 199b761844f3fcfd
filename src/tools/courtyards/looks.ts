import { type Board, type Cell, cellsOf, includes, shifted } from "../../board/board.ts";
import { gaps } from "../../board/cells.ts";
import { DIRECTIONS } from "../../board/direction.ts";
import { areaOf, mirrorsOf } from "../../board/forms.ts";

/**
 * How good a start looks: symmetrical, with its gaps together, few single squares, and the goal far from its piece.
 * `idle` counts the pieces that the solution never moves, which are only clutter.
 */
export function beautyOf(board: Board, idle: number): number {
  const { pieces, goal } = board;
  const shapes = [...pieces.map(cellsOf), ...(board.walls ?? []).map((wall) => [wall])];
  const symmetry = Math.max(
    ...mirrorsOf(board).map((mirror) => {
      const hasTwin = (cells: Cell[]) =>
        shapes.some((other) => other.length === cells.length && cells.every((cell) => includes(other, mirror(cell))));
      return shapes.filter(hasTwin).flat().length / shapes.flat().length;
    }),
  );
  const empty = gaps(board);
  const together = empty.filter((gap) => DIRECTIONS.some((way) => includes(empty, shifted(gap, way)))).length;
  const singles = pieces.filter((piece) => areaOf(piece) === 1).length;
  const [hero] = pieces.filter(({ name }) => name === goal.pieces[0].name);
  const journey = Math.abs(hero.x - goal.pieces[0].x) + Math.abs(hero.y - goal.pieces[0].y);
  return 8 * symmetry + (2 * together) / empty.length + Math.min(journey, 4) - (3 * singles) / pieces.length - 2 * idle;
}
