import type { Goal } from "../../../board/board.ts";
import type { Layout, Layouts } from "./layouts.ts";
import { maskOf } from "./masks.ts";

/** Gives a quick test of whether a layout meets a goal of shapes and gaps. */
export function goalTest(layouts: Layouts, goal: Goal): (layout: Layout) => boolean {
  const { cover, slots, free } = layouts.large;
  const wanted = goal.pieces.map((piece) => ({
    cells: maskOf({ ...piece, name: "" }),
    isSoldier: piece.w * piece.h === 1,
  }));
  const gaps = goal.gaps.reduce((cells, gap) => cells | maskOf({ ...gap, w: 1, h: 1, name: "" }), 0);
  return ({ arrangement, soldiers }) =>
    (free[arrangement] & ~soldiers & gaps) === gaps &&
    wanted.every(({ cells, isSoldier }) =>
      isSoldier ? soldiers & cells : cover.subarray(arrangement * slots, (arrangement + 1) * slots).includes(cells),
    );
}
