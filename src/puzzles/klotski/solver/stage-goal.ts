import type { Board, Goal, Wanted } from "../../../board/board.ts";
import { isThere, meets } from "../../../board/goal.ts";
import type { Table } from "./distances.ts";
import { goalTest } from "./goal-test.ts";
import type { Layout } from "./layouts.ts";

// A stage's goal must be small enough to say in a sentence, and it counts however the player reaches it. So it asks for
// the fewest pieces that make every quick way to it a way towards the win.

const MOST_PIECES = 3;
/** A way to the goal is quick if it is at most a quarter longer than the shortest, and at most this many moves. */
const SLACK = 2;

/** The goal of the stage that passes through `boards`, or undefined if no small goal would do. */
export function stageGoal(table: Table, boards: readonly Board[]): Goal | undefined {
  const [start, before, end] = [boards[0], boards[boards.length - 2], boards[boards.length - 1]];
  const places = end.pieces.map(({ x, y, w, h }): Wanted => ({ x, y, w, h })).sort((a, b) => weight(b) - weight(a));
  // A player must never be asked to bring a piece to where one stands already.
  const fresh = places.filter((place) => !isThere(start, place));
  const last = fresh.find((place) => !isThere(before, place));
  if (!last) return undefined;

  const near = layoutsNear(table, start, boards.length - 1 + SLACK);
  const others = fresh.filter((place) => place !== last);
  for (let extra = 0; extra < MOST_PIECES; extra++) {
    for (const chosen of choose(others, extra)) {
      const goal = { pieces: places.filter((place) => place === last || chosen.includes(place)), gaps: [] };
      if (!boards.slice(0, -1).some((board) => meets(board, goal)) && leadsOn(table, near, goal)) return goal;
    }
  }
  return undefined;
}

/** Larger pieces make better landmarks, and a lying general is a better one than a standing general. */
function weight({ w, h }: Wanted): number {
  return w * h + w;
}

function choose<T>(items: readonly T[], count: number): T[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, i) => choose(items.slice(i + 1), count - 1).map((rest) => [item, ...rest]));
}

/** The layouts at each distance from a board, from 0 to `most` moves. */
function layoutsNear({ layouts }: Table, board: Board, most: number): Layout[][] {
  const start = layouts.of(board);
  const seen = new Set([layouts.index(start.arrangement, start.soldiers)]);
  const layers = [[start]];
  while (layers.length <= most) {
    const layer: Layout[] = [];
    for (const from of layers[layers.length - 1]) {
      const found = layouts.neighbours(from.arrangement, from.soldiers, "moves");
      for (let i = 0; i < found; i++) {
        const [arrangement, soldiers] = [layouts.foundArrangement[i], layouts.foundSoldiers[i]];
        const index = layouts.index(arrangement, soldiers);
        if (!seen.has(index)) layer.push({ arrangement, soldiers });
        seen.add(index);
      }
    }
    layers.push(layer);
  }
  return layers;
}

/** Whether every quick way to the goal ends nearer to the win than it began. */
function leadsOn({ layouts, distances }: Table, near: readonly Layout[][], goal: Goal): boolean {
  const distance = ({ arrangement, soldiers }: Layout) => distances[layouts.index(arrangement, soldiers)];
  const isMet = goalTest(layouts, goal);
  const nearest = near.findIndex((layer) => layer.some(isMet));
  const slack = Math.min(SLACK, Math.floor(nearest / 4));
  const quick = near.slice(nearest, nearest + slack + 1).flatMap((layer) => layer.filter(isMet));
  return quick.every((layout) => distance(layout) < distance(near[0][0]));
}
