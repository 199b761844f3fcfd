import { type Board, pieceAt, type Step } from "../board/board.ts";
import { readCell } from "../board/cells.ts";
import { excerpt, type Problem } from "../board/problem.ts";
import { possibleMoves } from "../puzzles/moves.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import type { PastMove } from "./history.ts";
import { activate, startAt } from "./position.ts";
import { costliest } from "./review.ts";

const MOST_PRACTISED = 5;

/** What a player did on a practice board. Nothing is stored, so the piece in hand comes with it. */
export interface Try {
  /** The cell that was pressed. */
  cell: string;
  /** A cell of the piece that was selected. */
  held: string;
  /** A move chosen from the list, as canonical text. */
  move: string;
  show: boolean;
}

/** What a try amounts to, before its move is judged. */
export type TryReading =
  | { kind: "asked" }
  | { kind: "selected" | "released"; piece: number }
  | { kind: "refused"; problem: Problem }
  | { kind: "unlisted"; text: string }
  | { kind: "moved"; steps: Step[] };

export type TryResult = Exclude<TryReading, { kind: "moved" }> | { kind: "right" | "wrong" | "shown"; steps: Step[] };

/** One of a game's costly positions, set for the player to try again. */
export interface Drill {
  /** How many of the game's moves had been made. */
  at: number;
  played: PastMove;
  /** The positions that are still to come. */
  later: number[];
  /** The tiles that the method would bring home next; empty where there is no method. */
  tiles: string[];
  result: TryResult;
}

/** The positions to practise: `at` itself if its move was costly, then the costliest of those after it. */
export function positionsToPractise(costs: readonly number[], at: number): number[] {
  return [...(costs[at] > 0 ? [at] : []), ...costliest(costs, MOST_PRACTISED).filter((each) => each > at)];
}

export function readTry(puzzle: Puzzle, board: Board, { cell, held, move }: Try): TryReading {
  if (move) return readListedMove(puzzle, board, move);
  if (!cell) return { kind: "asked" };
  const heldCell = readCell(held);
  const piece = heldCell ? pieceAt(board, heldCell) : -1;
  const change = activate(puzzle, { ...startAt(board), selected: piece < 0 ? null : piece }, cell);
  if (change.kind === "refused") return { kind: "refused", problem: change.problem };
  return "steps" in change ? { kind: "moved", steps: change.steps } : { kind: change.kind, piece: change.piece };
}

function readListedMove(puzzle: Puzzle, board: Board, move: string): TryReading {
  const steps = possibleMoves(puzzle, board).find((each) => puzzle.writeMove(board, each) === move);
  return steps ? { kind: "moved", steps } : { kind: "unlisted", text: excerpt(move) };
}
