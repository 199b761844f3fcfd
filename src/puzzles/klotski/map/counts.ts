import { type Board, writePlaces } from "../../../board/board.ts";
import type { Counts } from "../../map.ts";
import { boardAt, linksFrom, NO_WAY, type Table } from "../search/table.ts";

/** Counts what a table holds, for its position 0. `onShortest` lists the positions on the shortest solutions. */
export function countPositions(table: Table, start: Board): { counts: Counts; onShortest: number[] } {
  const { space, positions, distances } = table;
  const par = distances[0] === NO_WAY ? null : distances[0];
  const onShortest: number[] = [];
  // Each layer holds the positions that are one move nearer the goal, with the number of ways to each.
  let layer = new Map(par === null ? [] : [[0, 1n]]);
  for (let left = par ?? 0; ; left--) {
    for (const position of layer.keys()) onShortest.push(position);
    if (left === 0) break;
    const next = new Map<number, bigint>();
    for (const [position, ways] of layer) {
      for (const link of linksFrom(table, position))
        if (distances[link.position] < left) next.set(link.position, (next.get(link.position) ?? 0n) + ways);
    }
    layer = next;
  }

  const far = distances.reduce((best, distance, position) => (distance > distances[best] ? position : best), 0);
  const furthest = { places: writePlaces(boardAt(space, positions, far, start)), moves: distances[far] };
  const counts = {
    positions: positions.size,
    won: distances.reduce((sum, distance) => sum + (distance === 0 ? 1 : 0), 0),
    par,
    solutions: String([...layer.values()].reduce((sum, ways) => sum + ways, 0n)),
    onShortest: onShortest.length,
    furthest: furthest.moves > 0 ? furthest : undefined,
  };
  return { counts, onShortest };
}
