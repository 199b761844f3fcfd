import type { Room } from "./rooms.ts";
import { type Halls, isDeadEnd } from "./ways.ts";

// Folds rooms into a few halls. The largest rooms each become the heart of a hall, and every other room joins the hall
// that is fewest doors away. A hall is therefore all of a piece, and whatever the map says about getting from one hall
// to another is true of the puzzle itself. The shortest road is shared out first, so that it never returns to a hall.

/** More halls than this cannot be read on a phone. */
const MOST_HALLS = 18;
/** Each passage beyond those that join the halls together makes a loop, and it is loops that tangle a map. */
const MOST_LOOPS = 7;
const MOST_ON_ROAD = 9;
const LEAST_ON_ROAD = 7;
/** So many dead ends are drawn even if they are small, because they are where players get lost. */
const DEAD_ENDS = 6;
/** A room off the road is too small for a hall if the largest is this many times its size. */
const SMALLEST_SHARE = 40;

export interface Folded extends Halls {
  /** By room. Won rooms, and those that can be reached only through them, belong to the exit. */
  hallOf: number[];
  /** By hall: the room at its heart. */
  hearts: number[];
}

/**
 * `road` lists the rooms that a shortest solution passes through, and is only the start's if there is none. The result
 * has fewer halls than `fewerThan`, not counting the exit.
 */
export function fold(rooms: readonly Room[], road: readonly number[], fewerThan: number = MOST_HALLS + 1): Folded {
  const open = new Set([0]);
  for (const room of open) for (const next of rooms[room].neighbours) if (!rooms[next].won) open.add(next);
  const stretches = stretchesOf(road.filter((room) => !rooms[room].won));
  const won = road.find((room) => rooms[room].won);
  for (let most = fewerThan - 1; ; most--) {
    const hearts = chooseHearts(rooms, open, stretches, most);
    const spare = spareDeadEnds(rooms, foldInto(rooms, open, stretches, hearts, won));
    const folded = foldInto(
      rooms,
      open,
      stretches,
      hearts.filter((_, hall) => !spare.includes(hall)),
      won,
    );
    if (folded.neighbours.flat().length / 2 - (folded.hearts.length - 1) <= MOST_LOOPS) return folded;
  }
}

/** A dead end is drawn as one hall, however it branches inside, and only the largest are drawn at all. */
function spareDeadEnds(rooms: readonly Room[], folded: Folded): number[] {
  const { hearts, neighbours } = folded;
  const dead = [...hearts.keys()].filter((hall) => isDeadEnd(folded, hall));
  const kept = dead
    .filter((hall) => neighbours[hall].some((other) => !dead.includes(other)))
    .sort((a, b) => rooms[hearts[b]].size - rooms[hearts[a]].size)
    .slice(0, DEAD_ENDS);
  return dead.filter((hall) => !kept.includes(hall));
}

/** The road's rooms in order. Where it leaves a room and comes back, the rooms between are listed with that one. */
function stretchesOf(road: readonly number[]): number[][] {
  const stretches: number[][] = [];
  for (const room of road) {
    const earlier = stretches.findIndex((stretch) => stretch.includes(room));
    stretches.push(earlier < 0 ? [room] : stretches.splice(earlier).flat());
  }
  return stretches;
}

/** The road's hearts in order, and then the others by how many doors they are from the start. */
function chooseHearts(rooms: readonly Room[], open: Set<number>, stretches: number[][], most: number): number[] {
  const largestFirst = (a: number, b: number) => rooms[b].size - rooms[a].size;
  const [start, ...onRoad] = stretches.map((stretch, i) => (i === 0 ? 0 : stretch.toSorted(largestFirst)[0]));
  const passed = new Set(stretches.flat());
  const largest = [...open].reduce((size, room) => Math.max(size, rooms[room].size), 0);
  const isLarge = (room: number) => rooms[room].size > 2 && rooms[room].size * SMALLEST_SHARE >= largest;
  const deadEnds = deadEndsOff(rooms, open, passed).slice(0, Math.floor((most * DEAD_ENDS) / MOST_HALLS));
  const offRoad = [...open].filter((room) => deadEnds.includes(room) || (!passed.has(room) && isLarge(room)));

  // The road has a few halls however small its rooms are, and more where they are large or little else is.
  const roadShare = Math.max(Math.floor((most * MOST_ON_ROAD) / MOST_HALLS) - 1, 0);
  const wanted = Math.max(LEAST_ON_ROAD - 1, onRoad.filter(isLarge).length);
  const chosen = onRoad
    .toSorted(largestFirst)
    .slice(0, Math.min(wanted, Math.max(roadShare, most - 1 - offRoad.length)));
  const others = new Set(
    [...new Set([...deadEnds, ...offRoad.toSorted(largestFirst)])].slice(0, most - 1 - chosen.length),
  );
  return [start, ...onRoad.filter((room) => chosen.includes(room)), ...offRoad.filter((room) => others.has(room))];
}

/** The largest room of each branch that leads nowhere, for the largest branches first. */
function deadEndsOff(rooms: readonly Room[], open: Set<number>, road: Set<number>): number[] {
  const doorsLeft = rooms.map(({ neighbours }) => neighbours.length);
  const branches = rooms.map(({ size }, room) => ({ size, largest: room, stem: -1 }));
  // A room with one door is cut off and added to the room before it, which may then have only one door itself.
  const cut = new Set([...open].filter((room) => doorsLeft[room] === 1 && !road.has(room)));
  for (const room of cut) {
    const branch = branches[room];
    const stem = rooms[room].neighbours.find((other) => branches[other].stem < 0) ?? room;
    branch.stem = stem;
    branches[stem].size += branch.size;
    if (rooms[branch.largest].size > rooms[branches[stem].largest].size) branches[stem].largest = branch.largest;
    if (--doorsLeft[stem] === 1 && !road.has(stem)) cut.add(stem);
  }
  return branches
    .filter(({ stem, size }) => stem >= 0 && !cut.has(stem) && size > 2)
    .sort((a, b) => b.size - a.size)
    .map(({ largest }) => largest);
}

function foldInto(
  rooms: readonly Room[],
  open: Set<number>,
  stretches: number[][],
  chosen: number[],
  won?: number,
): Folded {
  const exit = won === undefined ? undefined : chosen.length;
  const hearts = won === undefined ? chosen : [...chosen, won];
  const taken = new Map(chosen.map((room, hall) => [room, hall]));
  let hall = 0;
  for (const stretch of stretches) {
    hall = Math.max(hall, ...stretch.map((room) => chosen.indexOf(room)));
    for (const room of stretch) taken.set(room, hall);
  }
  for (const [room, its] of taken)
    for (const next of rooms[room].neighbours) if (open.has(next) && !taken.has(next)) taken.set(next, its);

  const hallOf = rooms.map((_, room) => taken.get(room) ?? chosen.length);
  const neighbours = hearts.map(() => new Set<number>());
  for (const [room, { neighbours: others }] of rooms.entries())
    for (const other of others) if (hallOf[other] !== hallOf[room]) neighbours[hallOf[room]].add(hallOf[other]);
  return { hallOf, hearts, neighbours: neighbours.map((each) => [...each].sort((a, b) => a - b)), exit };
}
