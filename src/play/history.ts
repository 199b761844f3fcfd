import { advance, type Board, reversed, type Step } from "../board/board.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { Game } from "./game.ts";
import { pop, stepsBack } from "./position.ts";

export interface PastMove {
  readonly before: Board;
  readonly steps: Step[];
}

/** One piece can be moved to and fro for ever within a single move, so the walk back is bounded. */
const MOST_ACTIONS_READ = 60;

/** The last few moves, oldest first, found by walking back from the current board. */
export function recentMoves({ setup: { puzzle }, attempt: { position } }: Game, count: number): PastMove[] {
  const moves: PastMove[] = [];
  let { board, done } = position;
  for (let read = 0; done && read < MOST_ACTIONS_READ; read++) {
    const [rest, action] = pop(done);
    const back = stepsBack(puzzle, board, action);
    const steps = reversed(back);
    board = advance(board, back);
    done = rest;
    if (moves[0] && puzzle.sameMove(steps[steps.length - 1], moves[0].steps[0])) {
      moves[0] = { before: board, steps: [...steps, ...moves[0].steps] };
    } else if (moves.length < count) moves.unshift({ before: board, steps });
    else break;
  }
  return moves;
}

export function pastMoves({ setup: { puzzle, board }, attempt }: Game): PastMove[] {
  return replay(puzzle, board, attempt.position.done);
}

/** Every move of legal move text, with the board that it was made on. */
export function replay(puzzle: Puzzle, start: Board, text: string): PastMove[] {
  return withBoards(puzzle, start, replayMoves(puzzle, start, text));
}

/** A long game's boards would take tens of megabytes, so only one in this many is kept. */
const MOVES_A_KEPT_BOARD = 16;

/** A move whose board is worked out when it is asked for, from the last one kept. */
class ReplayedMove implements PastMove {
  readonly steps: Step[];
  private readonly kept: Board;
  /** The moves from the kept board on, of which this is the one at `index`. */
  private readonly stretch: Step[][];
  private readonly index: number;

  constructor(kept: Board, stretch: Step[][], index: number) {
    this.steps = stretch[index];
    this.kept = kept;
    this.stretch = stretch;
    this.index = index;
  }

  get before(): Board {
    return advance(this.kept, ([] as Step[]).concat(...this.stretch.slice(0, this.index)));
  }
}

export function withBoards(puzzle: Puzzle, start: Board, allSteps: readonly Step[]): PastMove[] {
  const all = intoMoves(puzzle, allSteps);
  const moves: PastMove[] = [];
  for (let kept = start; moves.length < all.length; ) {
    const stretch = all.slice(moves.length, moves.length + MOVES_A_KEPT_BOARD);
    moves.push(...stretch.map((_, index) => new ReplayedMove(kept, stretch, index)));
    kept = advance(kept, stretch.flat());
  }
  return moves;
}

/** The board after this many of the moves. */
export function boardAt(start: Board, moves: readonly PastMove[], at: number): Board {
  return at ? advance(moves[at - 1].before, moves[at - 1].steps) : start;
}

/** What a move counts for, in par's unit. */
export function lengthOf(puzzle: Puzzle, move: PastMove): number {
  return puzzle.parUnit === "moves" ? 1 : move.steps.length;
}

/** The newest actions of a `done` or `undone` stack. */
export function stackTop(stack: string, count: number): string {
  let cut = stack.length;
  for (let i = 0; i < count && cut > 0; i++) cut = stack.lastIndexOf(" ", cut - 1);
  return stack.slice(cut + 1);
}
