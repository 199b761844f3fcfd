import { advance, type Board, pieceAt, type Step } from "../../src/board/board.ts";
import { cellName, gaps } from "../../src/board/cells.ts";
import type { CellMark } from "../board/tray.tsx";

export interface Marks {
  marks: Record<number, string>;
  special: Record<string, CellMark>;
}

/** Marks the pieces of a suggested move, and puts an arrow in each gap that it passes through. */
export function markMove(board: Board, steps: readonly Step[]): Marks {
  const { marks, special }: Marks = { marks: {}, special: {} };
  let reached = board;
  for (const step of steps) {
    reached = advance(reached, [step]);
    marks[step.piece] = "hinted";
    for (const gap of gaps(board)) {
      if (pieceAt(reached, gap) === step.piece) special[cellName(gap)] ??= { class: `path ${step.direction}` };
    }
  }
  return { marks, special };
}
