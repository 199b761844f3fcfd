import { heroOf, partialGoal } from "../board/goal.ts";
import type { HallMap, Road } from "../puzzles/map.ts";
import type { Setup } from "../puzzles/puzzle.ts";

/** Whether a puzzle's positions can be counted. */
export function isMappable({ puzzle, board }: Setup): boolean {
  return !!puzzle.hasMaps && !partialGoal(board);
}

/** Whether it can have a map too, if it is not too large. That needs one piece to deliver. */
export function hasMap(setup: Setup): boolean {
  return isMappable(setup) && heroOf(setup.board) >= 0;
}

/** By hall: how many moves were begun in it. */
export function movesIn({ halls }: HallMap, road: Road | undefined): number[] {
  const counts = halls.map(() => 0);
  for (const hall of road?.halls.slice(0, -1) ?? []) counts[hall]++;
  return counts;
}

/** A hall in which a game was held up. */
export interface Delay {
  hall: number;
  /** How many were made there, and how many they added to the way out. A move that leads further away adds two. */
  moves: number;
  lost: number;
  /** How many moves had been made before the first that lost anything there. */
  at: number;
}

const MOST_DELAYS = 3;

/** The worst first. Moves that lose nothing are no delay, even far from the shortest road, unless they are in a dead end. */
export function delaysOf(map: HallMap, played: Road): Delay[] {
  const { halls, toGo } = played;
  const costs = toGo.slice(1).map((after, i) => after + 1 - toGo[i]);
  const weight = ({ hall, moves, lost }: Delay) => Math.max(lost, map.halls[hall].deadEnd ? moves : 0);
  return movesIn(map, played)
    .map((moves, hall) => {
      const own = costs.map((cost, i) => (halls[i] === hall ? cost : 0));
      const at = Math.max(own.findIndex(Boolean), halls.indexOf(hall));
      return { hall, moves, lost: own.reduce((sum, cost) => sum + cost, 0), at };
    })
    .filter((delay) => weight(delay) > 0)
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_DELAYS);
}
