import type { Board } from "../../../board/board.ts";
import type { Surroundings } from "../stage-goal.ts";
import { countOn, goalSpots } from "./space.ts";
import { linksFrom, positionOf, type Table } from "./table.ts";

export function surroundingsIn(table: Table, board: Board): Surroundings<number> {
  const { space, positions, distances } = table;
  return {
    start: positionOf(table, board),
    number: (position) => position,
    neighbours: (position) => linksFrom(table, position).map((link) => link.position),
    distance: (position) => distances[position],
    test({ pieces }) {
      const marks = goalSpots(space, pieces);
      return (position) => countOn(space, marks, positions.keys, position * space.keyWords) === pieces.length;
    },
  };
}
