import { advance, type Board, pieceAt, type Step } from "../../src/board/board.ts";
import { cellName, gaps } from "../../src/board/cells.ts";
import type { Game } from "../../src/play/game.ts";
import { taughtPiece } from "../../src/play/teach.ts";
import type { Stage } from "../../src/puzzles/solver.ts";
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

/** Adds the coach's goal: where its tiles or the gap must go, and the piece to move once that has been asked. */
export function markStage(game: Game, { goal, tiles }: Stage, { marks, special }: Marks): void {
  const places = goal.pieces.filter(({ name }) => name && tiles.includes(name));
  for (const cell of [...places, ...goal.gaps].map(cellName)) {
    special[cell] = { class: `wanted ${special[cell]?.class ?? ""}`.trim() };
  }
  const piece = taughtPiece(game);
  if (piece !== undefined) marks[piece] = "hinted";
}
