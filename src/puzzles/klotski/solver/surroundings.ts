import type { Board } from "../../../board/board.ts";
import type { Surroundings } from "../stage-goal.ts";
import type { Table } from "./distances.ts";
import { goalTest } from "./goal-test.ts";
import type { Layout } from "./layouts.ts";

export function surroundingsIn({ layouts, distances }: Table, board: Board): Surroundings<Layout> {
  const number = ({ arrangement, soldiers }: Layout) => layouts.index(arrangement, soldiers);
  return {
    start: layouts.of(board),
    number,
    neighbours: ({ arrangement, soldiers }) =>
      Array.from({ length: layouts.neighbours(arrangement, soldiers, "moves") }, (_, i) => ({
        arrangement: layouts.foundArrangement[i],
        soldiers: layouts.foundSoldiers[i],
      })),
    distance: (layout) => distances[number(layout)],
    test: (goal) => goalTest(layouts, goal),
  };
}
