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

/** A hall in which a player made more moves than the shortest road does. */
export interface Delay {
  hall: number;
  moves: number;
  /** The shortest road's moves there. */
  wouldDo: number;
  /** How many moves had been made when the player first came there. */
  at: number;
}

const MOST_DELAYS = 3;

/** The worst first. */
export function delaysOf(map: HallMap, played: Road): Delay[] {
  const needed = movesIn(map, map.shortest);
  return movesIn(map, played)
    .map((moves, hall) => ({ hall, moves, wouldDo: needed[hall], at: played.halls.indexOf(hall) }))
    .filter(({ moves, wouldDo }) => map.shortest && moves > wouldDo)
    .sort((a, b) => b.moves - b.wouldDo - (a.moves - a.wouldDo))
    .slice(0, MOST_DELAYS);
}
