import type { Wanted } from "../../../board/board.ts";
import { enlarged, release } from "./memory.ts";
import { Mover } from "./mover.ts";
import { PositionSet } from "./position-set.ts";
import type { Search } from "./shortest.ts";
import { MASK_WORDS, NOWHERE, type Space, spotIn, spotsFor } from "./space.ts";
import { type Hop, Trail } from "./trail.ts";

// Finds some solution to a puzzle that is too large for the shortest to be found. Each position gets a score: how far
// the goal's pieces have to go, and how many others stand in their way. Positions with a low score are tried most, but
// every score gets a share of the effort, since a puzzle usually has to look worse before it can be solved.

/** A score gets this many times less effort than the score below it. */
const FALL_OFF = 1.2;
const STEPS_FOR_A_BLOCKER = 2;
const POSITIONS_BETWEEN_CHECKS = 16;

/** The way to one of the goal's places, for a piece that is alone in the tray. */
interface Approach {
  /** By spot: how many steps it takes, or -1 for a piece that will not do or cannot get there. */
  steps: Int16Array;
  /** By spot * MASK_WORDS: the cells that it passes over. */
  corridor: Int32Array;
}

function approachTo(space: Space, wanted: Wanted): Approach {
  const steps = new Int16Array(space.pieceOn.length).fill(-1);
  const corridor = space.masks.slice();
  const reached = spotsFor(space, wanted);
  for (const spot of reached) steps[spot] = 0;
  for (const spot of reached) {
    for (const next of space.next.subarray(spot * 4, spot * 4 + 4)) {
      if (next === NOWHERE || steps[next] >= 0) continue;
      steps[next] = steps[spot] + 1;
      for (let i = 0; i < MASK_WORDS; i++) corridor[next * MASK_WORDS + i] |= corridor[spot * MASK_WORDS + i];
      reached.push(next);
    }
  }
  return { steps, corridor };
}

/** Gives a function that scores the key at `keys[at]`. A win scores 0, and a goal that walls shut off scores Infinity. */
export function scorer(space: Space, goal: readonly Wanted[]): (keys: Int32Array, at: number) => number {
  const { slots, masks, maskWords } = space;
  const approaches = goal.map((wanted) => approachTo(space, wanted));
  const spots = new Int32Array(slots);
  return (keys, at) => {
    for (let slot = 0; slot < slots; slot++) spots[slot] = spotIn(space, keys, at, slot);
    let score = 0;
    for (const { steps, corridor } of approaches) {
      let nearest = NOWHERE;
      for (const spot of spots) if (steps[spot] >= 0 && (nearest < 0 || steps[spot] < steps[nearest])) nearest = spot;
      if (nearest === NOWHERE) return Number.POSITIVE_INFINITY;
      score += steps[nearest];
      for (const spot of spots) {
        let hit = 0;
        for (let i = 0; i < maskWords; i++) hit |= masks[spot * MASK_WORDS + i] & corridor[nearest * MASK_WORDS + i];
        if (hit !== 0 && spot !== nearest) score += STEPS_FOR_A_BLOCKER;
      }
    }
    return score;
  };
}

/** The positions that wait with one score, oldest first, as a linked list. */
interface Line {
  first: number;
  last: number;
  waiting: number;
  /** The line that has been charged least is served next. A turn costs more the worse the score is. */
  charged: number;
  price: number;
}

/** Each hop is a whole move. Undefined if nothing was found before the search had to stop. */
export function bestFirst({ space, start, goal, mustStop }: Search): Hop[] | undefined {
  const mover = new Mover(space, "moves");
  const scoreOf = scorer(space, goal);
  const seen = new PositionSet(space.keyWords);
  const trail = new Trail();
  const lines = new Map<number, Line>();
  let behind = new Int32Array(0);

  function enqueue(position: number, score: number): void {
    let line = lines.get(score);
    if (!line) {
      const price = FALL_OFF ** score;
      line = { first: 0, last: 0, waiting: 0, charged: price, price };
      lines.set(score, line);
    }
    behind = enlarged(behind, seen.capacity);
    if (line.waiting++ === 0) line.first = position;
    else behind[line.last] = position;
    line.last = position;
  }

  function dequeue(): number | undefined {
    let best: Line | undefined;
    for (const line of lines.values()) if (line.waiting > 0 && (!best || line.charged < best.charged)) best = line;
    if (!best) return undefined;
    const position = best.first;
    best.first = behind[position];
    best.waiting--;
    best.charged += best.price;
    return position;
  }

  function run(): Hop[] | undefined {
    seen.add(start, 0);
    for (let position: number | undefined = 0, turn = 1; position !== undefined; position = dequeue(), turn++) {
      if (turn % POSITIONS_BETWEEN_CHECKS === 0 && mustStop(seen.bytes + 4 * seen.size + trail.bytes)) break;
      mover.load(seen.keys, position * space.keyWords);
      for (let slot = 0; slot < space.slots; slot++) {
        const found = mover.expand(slot);
        for (let i = 0; i < found; i++) {
          const index = seen.add(mover.keys, i * space.keyWords);
          if (index < trail.size) continue;
          trail.add(position, mover.spots[slot], mover.to[i]);
          const score = scoreOf(mover.keys, i * space.keyWords);
          if (score === 0) return trail.wayTo(index);
          enqueue(index, score);
        }
      }
    }
    return undefined;
  }

  const hops = run();
  seen.release();
  trail.release();
  release(behind);
  return hops;
}
