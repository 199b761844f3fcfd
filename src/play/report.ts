import { advance, type Board, type Step } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import type { Direction } from "../board/direction.ts";
import type { Problem } from "../board/problem.ts";
import type { Par } from "../puzzles/solver.ts";

/** A move, in the terms that a sentence needs. */
export interface MoveFacts {
  /** The piece that the player would touch: of a pushed row of tiles, the hindmost. */
  readonly piece: string;
  /** How many other tiles it pushes. */
  readonly others: number;
  readonly path: readonly Direction[];
  readonly from: string;
  readonly to: string;
}

export type Question =
  { kind: "board" | "gaps" | "help" } | { kind: "row"; row: number } | { kind: "where"; pieces: number[] };

/** What an input did. The views put it into words. */
export type Report =
  | { kind: "moved" | "undone" | "redone"; move: MoveFacts }
  | { kind: "selected" | "released"; piece: string }
  | { kind: "played"; count: number }
  | { kind: "restarted" }
  | { kind: "hint"; move: MoveFacts; remaining: number; optimal: boolean; free: boolean }
  | { kind: "par"; par: Par }
  | { kind: "opened"; page: "solution" | "review" }
  | { kind: "refused"; problem: Problem }
  | Question;

const LONGEST_SPOKEN_PATH = 8;

export function moveFacts(board: Board, steps: readonly Step[]): MoveFacts {
  const { piece } = steps[steps.length - 1];
  const path = steps.filter((step) => step.piece === piece).map((step) => step.direction);
  return {
    piece: board.pieces[piece].name,
    others: steps.length - path.length,
    path: path.length > LONGEST_SPOKEN_PATH ? [] : path,
    from: cellName(board.pieces[piece]),
    to: cellName(advance(board, steps).pieces[piece]),
  };
}
