import type { Board, Goal, Piece, Wanted } from "../../board/board.ts";
import { areaOf } from "../../board/forms.ts";
import { isThere, meets } from "../../board/goal.ts";

// A stage's goal must be small enough to say in a sentence, and it counts however the player reaches it. So it asks for
// the fewest pieces that make every quick way to it a way towards the win.

const MOST_PIECES = 3;
/** A way to the goal is quick if it is at most a quarter longer than the shortest, and at most this many moves. */
const SLACK = 2;

/** The positions round a board, as a solver's table knows them. */
export interface Surroundings<P> {
  start: P;
  /** Different for every position. */
  number(position: P): number;
  neighbours(position: P): P[];
  /** From the win. */
  distance(position: P): number;
  test(goal: Goal): (position: P) => boolean;
}

/** Whether every quick way to a goal ends nearer to the win than it began. The goal must be one that can be met. */
type Guide = (goal: Goal) => boolean;

/**
 * Gives the guide for any board at which a stage begins. Where a puzzle is too large for a table, every goal passes.
 * Several ends are tried for one beginning, so the last guide is kept.
 */
export function guideFrom<P>(surroundings: (board: Board) => Surroundings<P> | undefined): (board: Board) => Guide {
  let last: { board: Board; guide: Guide } | undefined;
  return (board) => {
    if (last?.board !== board) {
      const round = surroundings(board);
      last = { board, guide: round ? guideThrough(round) : () => true };
    }
    return last.guide;
  };
}

function guideThrough<P>({ start, number, neighbours, distance, test }: Surroundings<P>): Guide {
  const seen = new Set([number(start)]);
  const layers = [[start]];
  const isNew = (position: P) => seen.size < seen.add(number(position)).size;
  /** The positions that are this many moves from the start. */
  function layer(moves: number): P[] {
    while (layers.length <= moves) layers.push(layers[layers.length - 1].flatMap((at) => neighbours(at).filter(isNew)));
    return layers[moves];
  }
  return (goal) => {
    const isMet = test(goal);
    let nearest = 0;
    while (!layer(nearest).some(isMet)) nearest++;
    const slack = Math.min(SLACK, Math.floor(nearest / 4));
    for (let moves = nearest; moves <= nearest + slack; moves++)
      if (layer(moves).some((position) => distance(position) >= distance(start) && isMet(position))) return false;
    return true;
  };
}

/** The goal of the stage that passes through `boards`, or undefined if no small goal would do. */
export function stageGoal(boards: readonly Board[], leadsOn: Guide): Goal | undefined {
  const [start, before, end] = [boards[0], boards[boards.length - 2], boards[boards.length - 1]];
  const places = end.pieces.map((piece) => placeOf(end, piece)).sort((a, b) => weight(b) - weight(a));
  // A player must never be asked to bring a piece to where one stands already.
  const fresh = places.filter((place) => !isThere(start, place));
  const last = fresh.find((place) => !isThere(before, place));
  if (!last) return undefined;

  const others = fresh.filter((place) => place !== last);
  for (let extra = 0; extra < MOST_PIECES; extra++) {
    for (const chosen of choose(others, extra)) {
      const goal = { pieces: places.filter((place) => place === last || chosen.includes(place)), gaps: [] };
      if (!boards.slice(0, -1).some((board) => meets(board, goal)) && leadsOn(goal)) return goal;
    }
  }
  return undefined;
}

/** Any piece of the same shape will do, unless the puzzle's own goal tells this one apart. */
function placeOf({ lettered, goal }: Board, { name, ...place }: Piece): Wanted {
  if (!lettered) return place;
  return goal.pieces.some((wanted) => wanted.name === name) ? { ...place, name } : { ...place, like: name };
}

/** Larger pieces make better landmarks, and a lying general is a better one than a standing general. */
function weight(place: Wanted): number {
  return areaOf(place) + place.w;
}

function choose<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, i) => choose(items.slice(i + 1), count - 1).map((rest) => [item, ...rest]));
}
