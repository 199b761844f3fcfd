import { advance, type Board, type Cell, OFFSET, reversed, type Step } from "../../board/board.ts";
import { type Direction, OPPOSITE } from "../../board/direction.ts";
import { isWon } from "../../board/goal.ts";
import type { Rules } from "../../puzzles/puzzle.ts";

export interface DragPath {
  /** The pushes made so far, a cell each. */
  pushes: Step[][];
  /** The push that the pointer is part of the way into, and how far. */
  partial: Step[];
  partialBy: number;
}

/** The two ways towards a displacement, the larger first, each with how far it is. */
export function directionsTo({ x, y }: Cell): [Direction, number][] {
  const both: [Direction, number][] = [
    [x < 0 ? "L" : "R", Math.abs(x)],
    [y < 0 ? "U" : "D", Math.abs(y)],
  ];
  return both.sort((a, b) => b[1] - a[1]);
}

/** Carries a drag on, cell by cell, towards a pointer that is `offset` cells from where it began. */
export function extendPath(rules: Rules, start: Board, piece: number, made: Step[][], offset: Cell): DragPath {
  const pushes = [...made];
  for (;;) {
    const board = advance(start, pushes.flat());
    const [from, at] = [start.pieces[piece], board.pieces[piece]];
    const ways = directionsTo({ x: offset.x + from.x - at.x, y: offset.y + from.y - at.y });
    const last = pushes.at(-1);
    // A drag must start in the direction that the pointer has moved furthest. After that it may turn corners.
    const open = ways
      .filter(([, far]) => far > 0 && (last || far > ways[0][1] - 0.01))
      .map(([direction, far]) => {
        const back = last?.[0].direction === OPPOSITE[direction];
        const steps = last && back ? reversed(last) : !isWon(board) && rules.push(board, piece, direction).value;
        return { steps, far, back };
      })
      .find(({ steps }) => steps);
    if (!open?.steps || open.far <= 0.5) return { pushes, partial: open?.steps || [], partialBy: open?.far ?? 0 };
    if (open.back) pushes.pop();
    else pushes.push(open.steps);
  }
}

/** The board as it should be drawn, with the dragged pieces between cells. */
export function midDrag(start: Board, { pushes, partial, partialBy }: DragPath): Board {
  const board = advance(start, pushes.flat());
  const pieces = [...board.pieces];
  for (const { piece, direction } of partial) {
    const { x, y } = pieces[piece];
    pieces[piece] = {
      ...pieces[piece],
      x: x + OFFSET[direction].x * partialBy,
      y: y + OFFSET[direction].y * partialBy,
    };
  }
  return { ...board, pieces };
}
