import { LRUCache } from "lru-cache";
import type { Game } from "../../play/game.ts";
import { type PastMove, replay } from "../../play/history.ts";

/** About 10 MB. */
const MOST_STEPS_KEPT = 50_000;
/** What a game weighs besides its steps. */
const STEPS_FOR_A_BOARD = 50;

const replayed = new LRUCache<string, PastMove[]>({ maxSize: MOST_STEPS_KEPT });

/** A game's moves. Each step through a review asks for them again, so those of recent games are kept. */
export function pastMoves({ puzzle, start, position }: Game): PastMove[] {
  const key = `${JSON.stringify(start)} ${position.done}`;
  const moves = replayed.get(key) ?? replay(puzzle, start, position.done);
  replayed.set(key, moves, { size: STEPS_FOR_A_BOARD + position.steps });
  return moves;
}
