import { advance, type Board, type Piece, type Step, slide } from "../board/board.ts";
import { DIRECTIONS } from "../board/direction.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import type { Puzzle, Setup } from "../puzzles/puzzle.ts";

// A worksheet's tasks. Each names an exercise or a level, and its answer is worked out from the rules and the solver.

/** Circle the pieces that can move, or those that are home. */
export interface CircleTask {
  kind: "movable" | "home";
  from: string;
}

/** About the last few moves of a solution: draw where they lead, put their pictures in order, or find them. */
export interface MovesTask {
  kind: "draw" | "order" | "solve";
  from: string;
  moves: number;
}

export type PaperTask = CircleTask | MovesTask;

/** Some moves, each of one piece. `boards` has the board before each, and then the one after the last. */
export interface Sequence {
  puzzle: Puzzle;
  boards: Board[];
  moves: Step[][];
}

export interface Circled extends Setup {
  kind: CircleTask["kind"];
  circled: Piece[];
}

export type AnsweredTask = Circled | (Sequence & { kind: MovesTask["kind"] });

export function answerCircleTask({ kind }: CircleTask, { puzzle, board }: Setup): Circled {
  const circled = board.pieces.filter((each, piece) =>
    kind === "home"
      ? puzzle.isHome(board, each)
      : DIRECTIONS.some((direction) => slide(board, { piece, direction }).value),
  );
  return { kind, puzzle, board, circled };
}

/** Cuts move text as par counts it, and keeps the `last` moves, or else all of them. */
export function sequenceOf({ puzzle, board }: Setup, text: string, last?: number): Sequence {
  const steps = replayMoves(puzzle, board, text);
  const moves = puzzle.parUnit === "moves" ? intoMoves(puzzle, steps) : steps.map((step) => [step]);
  const boards = [board];
  for (const [i, move] of moves.entries()) boards.push(advance(boards[i], move));
  const first = last === undefined ? 0 : Math.max(0, moves.length - last);
  return { puzzle, boards: boards.slice(first), moves: moves.slice(first) };
}
