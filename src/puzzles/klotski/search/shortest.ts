import type { Wanted } from "../../../board/board.ts";
import type { Unit } from "../../puzzle.ts";
import { enlarged, release } from "./memory.ts";
import { Mover } from "./mover.ts";
import { hashOf, PositionSet } from "./position-set.ts";
import { countOn, goalSpots, type Space } from "./space.ts";
import { type Hop, Trail } from "./trail.ts";

// A breadth-first search that keeps the keys of only two layers, which makes it both small and fast.
//
// Every move can be taken back, so a position's neighbours are in the layer before it, its own, or the next.
// - A step always changes the colour of a piece's cell on a chessboard, so no step stays within a layer. The search
//   only has to remember the layer before.
// - The places that one piece can move to can all reach one another. Once they have been listed from one position, that
//   piece is marked as tried in all of them. So no move is ever made back to the layer before, and it is forgotten.

export interface Search {
  space: Space;
  start: Int32Array;
  goal: readonly Wanted[];
  unit: Unit;
  /** The spot of the piece that moved last, which may carry on for free. */
  lastMoved?: number;
  /** Asked now and then, with the bytes that the search holds. */
  mustStop(bytes: number): boolean;
}

/** A search that stopped has shown that no way has fewer hops than `least`. */
export type Outcome = { kind: "found"; hops: Hop[] } | { kind: "none" } | { kind: "stopped"; least: number };

const POSITIONS_BETWEEN_CHECKS = 256;

class Layer extends PositionSet {
  /** Where its first position is in the trail. */
  first = 0;
  /** By position: a bit for each slot whose piece need not be moved from here. */
  tried: Int32Array<ArrayBuffer> = new Int32Array(0);

  override get bytes(): number {
    return super.bytes + 4 * Math.max(this.size, this.largest);
  }

  override release(): void {
    super.release();
    release(this.tried);
  }
}

export function shortest({ space, start, goal, unit, lastMoved, mustStop }: Search): Outcome {
  const { keyWords, slots } = space;
  const mover = new Mover(space, unit);
  const marks = goalSpots(space, goal);
  const goalSlots = space.groups.flatMap(({ pieces, firstSlot, firstSpot, spots }) =>
    marks.subarray(firstSpot, firstSpot + spots).includes(1) ? pieces.map((_, i) => firstSlot + i) : [],
  );
  const trail = new Trail();
  const inMoves = unit === "moves";
  let [before, layer, next] = [0, 1, 2].map(() => new Layer(keyWords));

  /** Adds what the piece in one slot leads to, and says whether the last position added is a win. */
  function follow(position: number, slot: number, into: Layer): boolean {
    const found = mover.expand(slot);
    const known = inMoves ? layer : before;
    for (let i = 0; i < found; i++) {
      const tried = inMoves ? 1 << mover.slot[i] : 0;
      const hash = hashOf(mover.keys, i * keyWords, keyWords);
      const old = known.find(mover.keys, i * keyWords, hash);
      if (old >= 0) {
        known.tried[old] |= tried;
        continue;
      }
      const { size } = into;
      const index = into.add(mover.keys, i * keyWords, hash);
      if (index < size) {
        into.tried[index] |= tried;
        continue;
      }
      if (index >= into.tried.length) into.tried = enlarged(into.tried, into.capacity);
      into.tried[index] = tried;
      trail.add(layer.first + position, mover.spots[slot], mover.to[i]);
      if (marks[mover.to[i]] && countOn(space, marks, mover.keys, i * keyWords) === goal.length) return true;
    }
    return false;
  }

  const won = (): Outcome => ({ kind: "found", hops: trail.wayTo(trail.size - 1) });

  /** Looks for a win one hop from a layer's positions. That stores nothing, so it can be done with no memory left. */
  function winsFrom({ keys, size, first }: Layer): boolean {
    for (let position = 0; position < size; position++) {
      if (countOn(space, marks, keys, position * keyWords) < goal.length - 1) continue;
      mover.load(keys, position * keyWords);
      for (const slot of goalSlots) {
        const found = marks[mover.spots[slot]] ? 0 : mover.expand(slot);
        for (let i = 0; i < found; i++) {
          if (!marks[mover.to[i]]) continue;
          trail.add(first + position, mover.spots[slot], mover.to[i]);
          return true;
        }
      }
    }
    return false;
  }

  function run(): Outcome {
    layer.add(start, 0);
    layer.tried = new Int32Array(layer.capacity);
    if (countOn(space, marks, start, 0) === goal.length) return won();
    mover.load(start, 0);
    if (inMoves && lastMoved !== undefined && follow(0, mover.spots.indexOf(lastMoved), layer)) return won();

    for (let depth = 0; layer.size > 0; depth++) {
      next.clear();
      next.first = trail.size;
      for (let position = 0; position < layer.size; position++) {
        const isCheck = (layer.first + position + 1) % POSITIONS_BETWEEN_CHECKS === 0;
        if (isCheck && mustStop(before.bytes + layer.bytes + next.bytes + trail.bytes))
          return winsFrom(layer) || winsFrom(next) ? won() : { kind: "stopped", least: depth + 2 };
        mover.load(layer.keys, position * keyWords);
        const tried = layer.tried[position];
        for (let slot = 0; slot < slots; slot++)
          if (!(tried & (1 << slot)) && follow(position, slot, next)) return won();
      }
      if (inMoves) [layer, next] = [next, layer];
      else [before, layer, next] = [layer, next, before];
    }
    return { kind: "none" };
  }

  const outcome = run();
  for (const held of [before, layer, next, trail]) held.release();
  return outcome;
}
