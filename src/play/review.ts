import type { Board, Step } from "../board/board.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Measured, PuzzleSolver } from "../puzzles/solver.ts";
import type { Path } from "./attempt.ts";
import { movesAlong } from "./coach.ts";
import { boardAt, lengthOf, type PastMove, replay } from "./history.ts";

/** A game, measured. Entry 0 is the start, and entry n the position after move n. */
export interface Review {
  /** To the goal, in par's unit. Empty when the board has no solution, or none was found. */
  distances: number[];
  /** The move to make from each position; "" where there was no time to find one. */
  best: string[];
  /** False if any distance is an estimate. */
  exact: boolean;
  /** Where the puzzle has a method. */
  method?: Measured;
  /** The game's own par, which is shown in place of an estimated first distance. */
  par?: number;
  /** The indices of the moves that followed the coach's advice. */
  advised?: number[];
}

/** Yields after each position, so that the caller can do other work. That time does not count against the budget. */
export function* reviewGame(
  puzzle: Puzzle,
  solver: PuzzleSolver,
  start: Board,
  { done, advice, budgetMs }: { done: string; advice: Path[]; budgetMs: number },
  now: () => number,
): Generator<void, Review> {
  const moves = replay(puzzle, start, done);
  const positions = moves.length + 1;
  const unit = puzzle.parUnit;
  const distances = Array<number>(positions).fill(Number.POSITIVE_INFINITY);
  const best = distances.map(() => "");
  const proved = distances.map(() => false);
  solver.prepare(start, unit);
  let left = budgetMs;

  // Backwards, since the positions near a win are quick, and leave their time to the hard ones.
  for (let i = positions - 1; i >= 0; i--) {
    // When time runs short, skip positions evenly along the game. They are estimated from their neighbours below.
    if (i > 0 && left < (budgetMs / 2) * (i / positions)) continue;
    const began = now();
    const board = boardAt(start, moves, i);
    const share = (left / (i + 1)) * (proved[i + 1] ? Math.min(4, i + 1) / 2 + 0.5 : 1);
    const solution = solver.solve(board, { unit, budgetMs: Math.max(share, 0), firstMoveOnly: true });
    if (!solution) return { distances: [], best: [], exact: true };
    if (solution !== "unknown") {
      distances[i] = solution.length;
      proved[i] = solution.optimal;
      const first = firstMove(puzzle, board, solution.text);
      if (first.length > 0) best[i] = puzzle.writeMove(board, first);
    }
    left -= now() - began;
    yield;
  }

  if (!distances.some(Number.isFinite)) return { distances: [], best: [], exact: false };

  // No position is further from the goal than its neighbour is, plus the move between them.
  const cost = (i: number) => lengthOf(puzzle, moves[i]);
  for (let i = 0; i < moves.length; i++) distances[i + 1] = Math.min(distances[i + 1], distances[i] + cost(i));
  for (let i = moves.length - 1; i >= 0; i--) distances[i] = Math.min(distances[i], distances[i + 1] + cost(i));
  yield;
  const advised = movesAlong(puzzle, start, advice, moves);
  yield;
  const method = solver.measure?.(
    start,
    moves.map(({ steps }) => steps),
  );
  return { distances, best, exact: proved.every(Boolean), method, advised };
}

/** No move has more steps than this, so the rest of a long solution need not be replayed. */
const LONGEST_MOVE = 10;

export function firstMove(puzzle: Puzzle, board: Board, text: string): Step[] {
  const opening = puzzle.joinMoves(puzzle.splitMoves(text).value?.slice(0, LONGEST_MOVE) ?? []);
  const [first] = replay(puzzle, board, opening);
  return first?.steps ?? [];
}

/**
 * How much each move added to the way to the goal; 0 for a good move. Where there is a method, that is the way, and a
 * move that leaves it costs nothing if it lies on a shortest solution.
 */
export function costs(puzzle: Puzzle, moves: PastMove[], { distances, method, advised }: Review): number[] {
  if (distances.length === 0) return [];
  const followed = new Set(advised);
  return moves.map((move, i) => {
    if (followed.has(i)) return 0;
    const added = distances[i + 1] + lengthOf(puzzle, move) - distances[i];
    return method && added > 0 ? method.costs[i] : added;
  });
}

/** The indices of the costliest moves, in the order of play. */
export function costliest(cost: readonly number[], most: number): number[] {
  return cost
    .flatMap((lost, i) => (lost > 0 ? [i] : []))
    .sort((a, b) => cost[b] - cost[a])
    .slice(0, most)
    .sort((a, b) => a - b);
}
