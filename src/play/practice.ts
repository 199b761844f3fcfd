import { pieceAt, type Step } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import type { Problem } from "../board/problem.ts";
import { type Game, withAttempt } from "./game.ts";
import type { PastMove } from "./history.ts";
import type { Report } from "./report.ts";
import { costliest } from "./review.ts";

const MOST_PRACTISED = 5;

/** How far a try has got. Nothing is stored, so this travels in the address. */
export interface Try {
  /** The move so far, as move text. */
  move: string;
  /** A cell of the piece that is selected. */
  held: string;
  /** Whether the player has asked for the answer. */
  show: boolean;
}

/** Of the positions that the player has left behind, how many they solved without asking for the answer. */
export interface Tally {
  found: number;
  of: number;
}

/** A move is "partial" if it is the beginning of a right one. */
export type Verdict = "right" | "partial" | "wrong";

/** What the last input came to. */
export type Outcome =
  | { kind: "asked" }
  | { kind: Verdict | "shown"; steps: Step[] }
  /** The board's usual answer, as to a question or to picking up a piece. */
  | { kind: "reported"; report: Report }
  | { kind: "invalid"; problem: Problem };

/** One of a game's costly positions, set for the player to try again. */
export interface Drill {
  /** How many of the game's moves had been made. */
  at: number;
  played: PastMove;
  /** The positions that are still to come. */
  later: number[];
  /** The try, as a game that starts from this position. */
  game: Game;
  /** Whether a move is judged by the method that the coach teaches, as well as by the shortest solution. */
  byMethod: boolean;
  solved: boolean;
  shown: boolean;
  outcome: Outcome;
  /** The id that has focus on the page without script. */
  focus?: string;
}

/** The positions to practise: `at` itself if its move was costly, then the costliest of those after it. */
export function positionsToPractise(costs: readonly number[], at: number): number[] {
  return [...(costs[at] > 0 ? [at] : []), ...costliest(costs, MOST_PRACTISED).filter((each) => each > at)];
}

export function tryOf({ game, shown }: Drill): Try {
  const { board, done, selected } = game.attempt.position;
  return { move: done, held: selected === null ? "" : cellName(board.pieces[selected]), show: shown };
}

/** The game with the piece on this cell selected, if there is one. */
export function holding(game: Game, held: string): Game {
  const { position } = game.attempt;
  const cell = readCell(held);
  const piece = cell ? pieceAt(position.board, cell) : -1;
  return piece < 0 ? game : withAttempt(game, { position: { ...position, selected: piece } });
}

export function tallyAfter({ found, of }: Tally, { solved, shown }: Drill): Tally {
  return { found: found + Number(solved && !shown), of: of + 1 };
}

/** Whether a move starts with these steps, and goes further. */
export function goesFurther(move: readonly Step[], begun: readonly Step[]): boolean {
  const same = ({ piece, direction }: Step, i: number) => move[i].piece === piece && move[i].direction === direction;
  return move.length > begun.length && begun.every(same);
}
