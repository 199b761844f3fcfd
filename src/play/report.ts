import { advance, type Board, lastCell, type Step } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import type { Direction } from "../board/direction.ts";
import type { Problem } from "../board/problem.ts";
import type { Par, Stage } from "../puzzles/solver.ts";

/** A move, in the terms that a sentence needs. */
export interface MoveFacts {
  /** The piece that the player would touch: of a pushed row of tiles, the hindmost. */
  readonly piece: string;
  /** How many other tiles it pushes. */
  readonly others: number;
  readonly path: readonly Direction[];
  readonly from: string;
  /** Its top-left cell afterwards and, if it covers more than one, its bottom-right. */
  readonly to: string;
  readonly last?: string;
}

/** The questions that are asked in one word. */
export const QUESTIONS = ["board", "goal", "gaps", "moves", "time", "last", "standings", "help"] as const;

export type Question =
  | { kind: (typeof QUESTIONS)[number] }
  | { kind: "column"; x: number }
  | { kind: "row"; row: number }
  | { kind: "where"; pieces: number[] };

/** What an input did. The views put it into words. */
export type Report =
  | { kind: "moved" | "undone" | "redone"; move: MoveFacts }
  | { kind: "selected" | "released"; piece: string }
  | { kind: "played"; count: number }
  | { kind: "restarted" | "restored" }
  | { kind: "hint"; move: MoveFacts; remaining: number; optimal: boolean; free: boolean }
  | ({ kind: "stage" } & Omit<Stage, "text">)
  | { kind: "stageMet" | "stopped" }
  | { kind: "piece"; piece: string; cell: string }
  | { kind: "advice"; move: MoveFacts }
  | { kind: "par"; par: Par }
  | { kind: "opened"; page: "solution" | "review" | "map" }
  | { kind: "refused"; problem: Problem }
  | Question;

/** Whether a report is the result of doing something, and not the answer to a question. */
export function isResult({ kind }: Report): boolean {
  return ![...QUESTIONS, "column", "row", "where", "opened"].includes(kind);
}

const LONGEST_SPOKEN_PATH = 8;

export function moveFacts(board: Board, steps: readonly Step[]): MoveFacts {
  const { piece } = steps[steps.length - 1];
  const path = steps.filter((step) => step.piece === piece).map((step) => step.direction);
  const after = advance(board, steps).pieces[piece];
  return {
    piece: board.pieces[piece].name,
    others: steps.length - path.length,
    path: path.length > LONGEST_SPOKEN_PATH ? [] : path,
    from: cellName(board.pieces[piece]),
    to: cellName(after),
    last: after.w * after.h > 1 ? cellName(lastCell(after)) : undefined,
  };
}
