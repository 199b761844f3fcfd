import { LARGE_ROOM, type RoomCounts, type RoomGraph } from "../../map.ts";
import { Mover } from "../search/mover.ts";
import { spotIn } from "../search/space.ts";
import type { Table } from "../search/table.ts";

export interface Room {
  size: number;
  /** Its first position in the table, which is one of the nearest to the start. */
  first: number;
  /** The goal's piece stands still in a room, so either all its positions are won or none is. */
  won: boolean;
  neighbours: number[];
}

export interface Rooms {
  rooms: Room[];
  /** By position. */
  roomOf: Int32Array;
  /** The slot of the goal's piece. */
  hero: number;
}

/** Floods each room in turn. Every door is seen from both its sides, so it is noted from the side that is flooded later. */
export function findRooms({ space, positions, distances }: Table, hero: number): Rooms {
  const { keyWords, slots } = space;
  const mover = new Mover(space, "steps");
  const roomOf = new Int32Array(positions.size).fill(-1);
  const queue = new Int32Array(positions.size);
  const rooms: Room[] = [];
  for (let first = 0; first < positions.size; first++) {
    if (roomOf[first] >= 0) continue;
    const room = rooms.length;
    const earlier = new Set<number>();
    let size = 1;
    queue[0] = first;
    roomOf[first] = room;
    for (let head = 0; head < size; head++) {
      mover.load(positions.keys, queue[head] * keyWords);
      for (let slot = 0; slot < slots; slot++) {
        const found = mover.expand(slot);
        for (let i = 0; i < found; i++) {
          const next = positions.find(mover.keys, i * keyWords);
          if (slot === hero && roomOf[next] >= 0) earlier.add(roomOf[next]);
          if (slot === hero || roomOf[next] >= 0) continue;
          roomOf[next] = room;
          queue[size++] = next;
        }
      }
    }
    for (const other of earlier) rooms[other].neighbours.push(room);
    rooms.push({ size, first, won: distances[first] === 0, neighbours: [...earlier] });
  }
  return { rooms, roomOf, hero };
}

export function countRooms({ rooms, roomOf }: Rooms, onShortest: readonly number[]): RoomCounts {
  const large = rooms.filter(({ size }) => size >= LARGE_ROOM);
  return {
    rooms: rooms.length,
    doors: rooms.reduce((sum, { neighbours }) => sum + neighbours.length, 0) / 2,
    largeRooms: large.length,
    inLargeRooms: large.reduce((sum, { size }) => sum + size, 0),
    roomsOnShortest: new Set(onShortest.map((position) => roomOf[position])).size,
  };
}

export function graphOf(
  { space, positions }: Table,
  { rooms, roomOf, hero }: Rooms,
  onShortest: readonly number[],
): RoomGraph {
  const shortest = new Set(onShortest.map((position) => roomOf[position]));
  return {
    rooms: rooms.map(({ size, first, won }, room) => {
      const { x, y } = space.pieceOn[spotIn(space, positions.keys, first * space.keyWords, hero)];
      return { positions: size, won, onShortest: shortest.has(room), hero: { x, y } };
    }),
    doors: rooms.flatMap(({ neighbours }, room) =>
      neighbours.filter((other) => other > room).map((other): [number, number] => [room, other]),
    ),
  };
}
