import type { Goal } from "../../../board/board.ts";
import type { Unit } from "../../puzzle.ts";
import { goalTest } from "./goal-test.ts";
import type { Layouts } from "./layouts.ts";

/** The hardest layout needs 179 steps, so a byte holds every distance. */
export const UNSOLVABLE = 255;

/** The search's queue, with two numbers for each layout. It is reused, to avoid allocating megabytes for each table. */
let queue = new Int32Array(0);

export interface Table {
  layouts: Layouts;
  distances: Uint8Array;
}

/**
 * Gives each layout's distance from the win, or else from `goal`. Moves are reversible, so one breadth-first search
 * from the layouts that are there already finds them all.
 */
export function measureDistances(layouts: Layouts, unit: Unit, goal?: Goal): Uint8Array {
  const isMet = goal && goalTest(layouts, goal);
  if (queue.length < 2 * layouts.count) queue = new Int32Array(2 * layouts.count);
  const waiting = queue;
  const distances = new Uint8Array(layouts.count).fill(UNSOLVABLE);
  let tail = 0;
  for (let index = 0; index < layouts.count; index++) {
    if (!(isMet ? isMet(layouts.at(index)) : layouts.isWon(index))) continue;
    const { arrangement, soldiers } = layouts.at(index);
    distances[index] = 0;
    waiting[tail++] = arrangement;
    waiting[tail++] = soldiers;
  }

  const { foundArrangement, foundSoldiers } = layouts;
  for (let head = 0, distance = 1; head < tail; distance++) {
    for (const layerEnd = tail; head < layerEnd; head += 2) {
      const found = layouts.neighbours(waiting[head], waiting[head + 1], unit);
      for (let i = 0; i < found; i++) {
        const index = layouts.index(foundArrangement[i], foundSoldiers[i]);
        if (distances[index] !== UNSOLVABLE) continue;
        distances[index] = distance;
        waiting[tail++] = foundArrangement[i];
        waiting[tail++] = foundSoldiers[i];
      }
    }
  }
  return distances;
}
