import { type Board, type Cell, cellsOf, includes, sameForm } from "../../../board/board.ts";
import { mirrorsOf, placedOn } from "../../../board/forms.ts";
import { keyOfSpots, spotIn } from "../search/space.ts";
import type { Table } from "../search/table.ts";
import type { Room, Rooms } from "./rooms.ts";

// Most classic boards can be played into their own mirror image, so their maze is two copies of one. A player is just
// as far on in either, and a map that draws only one is half as tangled.

/** The rooms with each joined to its mirror image. Undefined if the puzzle does not hold its own mirror image. */
export function joinMirrored(start: Board, table: Table, { rooms, roomOf, hero }: Rooms): Rooms | undefined {
  const imageOf = mirrorsOf(start)
    .map((mirror) => imagesIn(start, table, hero, mirror))
    .find((each) => each && each(0) >= 0);
  if (!imageOf) return undefined;

  const joined: Room[] = [];
  const numberOf: number[] = [];
  rooms.forEach((room, i) => {
    const twin = roomOf[imageOf(room.first)];
    numberOf[i] =
      twin < i ? numberOf[twin] : joined.push({ ...room, size: twin === i ? room.size : 2 * room.size }) - 1;
  });
  for (const [i, room] of joined.entries())
    room.neighbours = [...new Set(room.neighbours.map((other) => numberOf[other]))].filter((other) => other !== i);
  return { rooms: joined, roomOf: roomOf.map((room) => numberOf[room]), hero };
}

/** Gives a function from a position to its image, if the walls, the goal and the set of pieces are their own images. */
function imagesIn(
  start: Board,
  { space, positions }: Table,
  hero: number,
  mirror: (cell: Cell) => Cell,
): ((position: number) => number) | undefined {
  const { walls = [], goal } = start;
  if (![walls, cellsOf(goal.pieces[0])].every((cells) => cells.every((cell) => includes(cells, mirror(cell)))))
    return undefined;
  const images: number[] = [];
  for (const group of space.groups) {
    const image = (spot: number) => placedOn(cellsOf(space.pieceOn[spot]).map(mirror));
    const twin = space.groups.find(
      (other) =>
        (other.firstSlot === hero) === (group.firstSlot === hero) &&
        other.pieces.length === group.pieces.length &&
        sameForm(space.pieceOn[other.firstSpot], image(group.firstSpot)),
    );
    if (!twin) return undefined;
    for (let spot = group.firstSpot; spot < group.firstSpot + group.spots; spot++) {
      const { x, y } = image(spot);
      images[spot] = space.pieceOn.findIndex((at, i) => i >= twin.firstSpot && at.x === x && at.y === y);
    }
  }
  return (position) => {
    const spots = Array.from({ length: space.slots }, (_, slot) =>
      spotIn(space, positions.keys, position * space.keyWords, slot),
    );
    return positions.find(
      keyOfSpots(
        space,
        spots.map((spot) => images[spot]),
      ),
      0,
    );
  };
}
