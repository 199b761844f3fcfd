import type { Child } from "hono/jsx";
import { covers, type Goal, type Size } from "../../src/board/board.ts";
import { allCells } from "../../src/board/cells.ts";
import type { Markup } from "../shared/visit.ts";
import { CELL, RIM, Thumbnail } from "./thumbnail.tsx";

interface DrawingProps {
  size: Size;
  goal: Goal;
  children?: Child;
}

/** Where the middle of a column or a row is in a drawing. */
export const middleOf = (n: number): number => RIM + CELL * (n + 0.5);

/** A dot is a cell that does not matter, and a ring is a gap. */
export function GoalDrawing({ size: { width, height }, goal, children }: DrawingProps): Markup {
  const isAsked = (cell: { x: number; y: number }) =>
    goal.pieces.some((wanted) => covers(wanted, cell)) || goal.gaps.some(({ x, y }) => x === cell.x && y === cell.y);
  const dots = allCells({ width, height }).filter((cell) => !isAsked(cell));
  return (
    <Thumbnail board={{ width, height, pieces: goal.pieces }}>
      <path class="dots" d={dots.map(({ x, y }) => `M${middleOf(x)} ${middleOf(y)}h0`).join("")} />
      {goal.pieces.map(
        ({ x, y, name }) =>
          name && (
            <text x={middleOf(x)} y={middleOf(y) + 2}>
              {name}
            </text>
          ),
      )}
      {goal.gaps.map(({ x, y }) => (
        <circle class="gap" cx={middleOf(x)} cy={middleOf(y)} r="4" />
      ))}
      {children}
    </Thumbnail>
  );
}
