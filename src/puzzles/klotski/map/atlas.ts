import { type Board, type Cell, type Size, type Step, writePlaces } from "../../../board/board.ts";
import { DIRECTIONS } from "../../../board/direction.ts";
import type { HallMap, Passage, Road } from "../../map.ts";
import { intoMoves } from "../../moves.ts";
import { klotskiRules } from "../rules.ts";
import { stepsOf } from "../search/hops.ts";
import { keyOfSpots, spotsOfPieces } from "../search/space.ts";
import { boardAt, descend, NO_WAY, type Table } from "../search/table.ts";
import { type Folded, fold } from "./fold.ts";
import { layOut } from "./layout.ts";
import { joinMirrored } from "./mirror.ts";
import type { Room, Rooms } from "./rooms.ts";
import { isDeadEnd, isUnavoidable, passagesOf } from "./ways.ts";

/** A map, with what is needed to find any position on it. */
export interface Atlas extends Rooms, Folded {
  table: Table;
  map: HallMap;
}

export function atlasOf(start: Board, table: Table, apart: Rooms): Atlas {
  const found = joinMirrored(start, table, apart) ?? apart;
  const { space, positions } = table;
  const { rooms, roomOf } = found;
  const solution = solutionFrom(table, start);
  const road = positionsAlong(table, start, solution);
  const { folded, passages, layout } = foldAndLayOut(
    rooms,
    road.map((position) => roomOf[position]),
  );
  const { hallOf, hearts, exit } = folded;
  const { places, ...size } = layout;
  const shortest = exit === undefined ? undefined : roadOf({ ...found, ...folded, table }, start, solution);
  const halls = hearts.map((heart, hall) => {
    const own = rooms.filter((_, room) => hallOf[room] === hall);
    const first = road.find((position) => roomOf[position] === heart) ?? rooms[heart].first;
    return {
      ...places[hall],
      positions: own.reduce((sum, { size: each }) => sum + each, 0),
      places: writePlaces(boardAt(space, positions, first, start)),
      deadEnd: isDeadEnd(folded, hall),
      unavoidable: isUnavoidable(folded, hall),
    };
  });
  return {
    ...found,
    ...folded,
    table,
    map: { ...size, halls, passages, exit, shortest, mirrored: found !== apart },
  };
}

/** A map that cannot be laid out clearly is folded further. */
function foldAndLayOut(
  rooms: readonly Room[],
  road: readonly number[],
  fewerThan?: number,
): { folded: Folded; passages: Passage[]; layout: Size & { places: Cell[] } } {
  const folded = fold(rooms, road, fewerThan);
  const { hallOf, hearts, exit } = folded;
  const passages = passagesOf(folded);
  const legs = road.slice(1).map((room, i) => [hallOf[road[i]], hallOf[room]]);
  const links = passages.map(({ ends }) => ({
    ends,
    onRoad: legs.some((leg) => ends.every((end) => leg.includes(end))),
  }));
  const layout = layOut(hearts.length, links, exit);
  return layout ? { folded, passages, layout } : foldAndLayOut(rooms, road, hearts.length - 1);
}

/** The start's position, and then the position after each step. */
function positionsAlong({ space, positions }: Table, start: Board, steps: readonly Step[]): number[] {
  const spots = spotsOfPieces(space, start);
  const first = positions.find(keyOfSpots(space, spots), 0);
  const after = steps.map(({ piece, direction }) => {
    spots[piece] = space.next[spots[piece] * 4 + DIRECTIONS.indexOf(direction)];
    return positions.find(keyOfSpots(space, spots), 0);
  });
  return [first, ...after];
}

/** The start's hall, and then the hall after each step. */
export function hallsAlong(
  { table, roomOf, hallOf }: Omit<Atlas, "map">,
  from: Board,
  steps: readonly Step[],
): number[] {
  return positionsAlong(table, from, steps).map((position) => hallOf[roomOf[position]]);
}

export function roadOf({ table, roomOf, hallOf }: Omit<Atlas, "map">, from: Board, steps: readonly Step[]): Road {
  const byStep = positionsAlong(table, from, steps);
  let made = 0;
  const afterMoves = intoMoves(klotskiRules, steps).map((move) => {
    made += move.length;
    return byStep[made];
  });
  const byMove = [byStep[0], ...afterMoves];
  const hallAt = (position: number) => hallOf[roomOf[position]];
  return {
    halls: byMove.map(hallAt),
    toGo: byMove.map((position) => table.distances[position]).filter((moves) => moves !== NO_WAY),
    through: byStep.map(hallAt).filter((hall, i, all) => hall !== all[i - 1]),
  };
}

/** The steps of a shortest solution, or none if there is no solution. */
export function solutionFrom(table: Table, board: Board): Step[] {
  return stepsOf(table.space, board, descend(table, board) ?? []);
}
