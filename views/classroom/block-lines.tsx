import { type Board, cellsOf, type Wanted } from "../../src/board/board.ts";
import { letterOf } from "../../src/board/letters.ts";
import { middleOf, outline } from "../../src/board/outline.ts";
import type { Markup } from "../shared/visit.ts";

interface LinesProps {
  board: Board;
  pieces: readonly Wanted[];
  cell: number;
}

/** A lettered board's walls and pieces, for printing in black and white. The goal's own pieces have a heavier line. */
export function BlockLines({ board, pieces, cell }: LinesProps): Markup {
  return (
    <>
      <path d={outline(board.walls ?? [], { cell })} fill="#999" />
      {pieces.map((piece) => {
        const { x, y } = middleOf(piece);
        const isWanted = board.goal.pieces.some(({ name }) => name && name === piece.name);
        return (
          <>
            <path d={outline(cellsOf(piece), { cell, inset: 3, radius: 4 })} stroke-width={isWanted ? 2.5 : 1} />
            {piece.name && (
              <text x={x * cell} y={y * cell + 6} font-size="17">
                {letterOf(piece.name)}
              </text>
            )}
          </>
        );
      })}
    </>
  );
}
