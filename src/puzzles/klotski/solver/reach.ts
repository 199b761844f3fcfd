import type { Board, Goal } from "../../../board/board.ts";
import type { Layout, Layouts } from "./layouts.ts";
import { maskOf } from "./masks.ts";

/** The fewest moves to a goal of shapes and gaps, by breadth-first search. Undefined if it cannot be reached. */
export function reach(layouts: Layouts, board: Board, goal: Goal): string | undefined {
  const { cover, slots, free } = layouts.large;
  const wanted = goal.pieces.map((piece) => ({
    cells: maskOf({ ...piece, name: "" }),
    isSoldier: piece.w * piece.h === 1,
  }));
  const gaps = goal.gaps.reduce((cells, gap) => cells | maskOf({ ...gap, w: 1, h: 1, name: "" }), 0);
  const isMet = ({ arrangement, soldiers }: Layout) =>
    (free[arrangement] & ~soldiers & gaps) === gaps &&
    wanted.every(({ cells, isSoldier }) =>
      isSoldier ? soldiers & cells : cover.subarray(arrangement * slots, (arrangement + 1) * slots).includes(cells),
    );

  const start = layouts.of(board);
  const cameFrom = new Map<number, { index: number; neighbour: number } | null>([
    [layouts.index(start.arrangement, start.soldiers), null],
  ]);
  for (const index of cameFrom.keys()) {
    const layout = layouts.at(index);
    if (isMet(layout)) {
      const moves: string[] = [];
      for (let link = cameFrom.get(index); link; link = cameFrom.get(link.index)) {
        const before = layouts.at(link.index);
        layouts.neighbours(before.arrangement, before.soldiers, "moves");
        moves.unshift(layouts.writeMove(before, link.neighbour));
      }
      return moves.join(" ");
    }
    const found = layouts.neighbours(layout.arrangement, layout.soldiers, "moves");
    for (let neighbour = 0; neighbour < found; neighbour++) {
      const next = layouts.index(layouts.foundArrangement[neighbour], layouts.foundSoldiers[neighbour]);
      if (!cameFrom.has(next)) cameFrom.set(next, { index, neighbour });
    }
  }
  return undefined;
}
