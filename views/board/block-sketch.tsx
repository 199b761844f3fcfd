import { type Board, cellsOf, type Wanted } from "../../src/board/board.ts";
import { allCells, floorOf } from "../../src/board/cells.ts";
import { letterOf } from "../../src/board/letters.ts";
import { middleOf, outline } from "../../src/board/outline.ts";
import { FLOOR, finishOf } from "../../src/pictures/block-colours.ts";
import type { Markup } from "../shared/visit.ts";

interface SketchProps {
  board: Board;
  cell: number;
  rim: number;
  /** Draws the goal, with its letters, in place of the position. */
  showsGoal?: boolean;
}

/** The inside of a lettered board's thumbnail. It brings its own colours, so it needs no stylesheet. */
export function BlockSketch({ board, cell, rim, showsGoal }: SketchProps): Markup {
  const pen = { cell, origin: rim };
  const pieces: readonly Wanted[] = showsGoal ? board.goal.pieces : board.pieces;
  const colourOf = (piece: Wanted) => finishOf(board, piece).colour;
  const floor = floorOf(board);
  const pathOf = (some: readonly Wanted[], inset: number) =>
    some.map((piece) => outline(cellsOf(piece), { ...pen, inset })).join("");
  return (
    <g stroke-linejoin="round">
      <path d={outline(allCells(board), { ...pen, inset: -rim, radius: rim })} fill="#8a5530" />
      <path d={outline(floor, { ...pen, inset: -0.4 })} fill={FLOOR} />
      {[...new Set(pieces.map(colourOf))].map((colour) => (
        <path
          d={pathOf(
            pieces.filter((piece) => colourOf(piece) === colour),
            2,
          )}
          fill={colour}
          stroke={colour}
          stroke-width="2.4"
        />
      ))}
      {!showsGoal && board.goal.pieces.length < 3 && (
        <path d={pathOf(board.goal.pieces, 0)} fill="none" stroke="#ffe9b0" stroke-dasharray="2 1.5" />
      )}
      {showsGoal &&
        pieces.map((piece) => {
          const { x, y } = middleOf(piece);
          return (
            piece.name && (
              <text x={rim + x * cell} y={rim + y * cell + 3} font-size="9" text-anchor="middle" fill="#fff4d8">
                {letterOf(piece.name)}
              </text>
            )
          );
        })}
    </g>
  );
}
