import type { Goal } from "../../src/board/board.ts";
import { partialGoal } from "../../src/board/goal.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import type { Markup } from "../shared/visit.ts";

/** A goal with more tiles than this is a whole board or row, and needs no marks. */
const MOST_MARKED_TILES = 5;

/** What to mark of an exercise's goal. Tiles that were at home from the start are left out. */
export function exerciseMarks({ puzzle, board }: Setup): Goal | undefined {
  const goal = partialGoal(board);
  if (!goal) return undefined;
  const settled = board.pieces.filter((piece) => puzzle.isHome(board, piece));
  const pieces = goal.pieces.filter(
    ({ name, x, y }) => !settled.some((piece) => piece.name === name && piece.x === x && piece.y === y),
  );
  return pieces.filter(({ name }) => Number(name)).length > MOST_MARKED_TILES ? undefined : { ...goal, pieces };
}

/** An outline wherever a goal wants a piece or a gap. A tile's outline carries its number. */
export function GoalMarks({ goal }: { goal: Goal }): Markup {
  return (
    <>
      {goal.pieces.map(({ x, y, w, h, name }) => (
        <i class={`wanted x${x} y${y} s${w}${h}`}>{Number(name) > 0 && <b>{name}</b>}</i>
      ))}
      {goal.gaps.map(({ x, y }) => (
        <i class={`wanted gap x${x} y${y}`} />
      ))}
    </>
  );
}
