import type { Board, Direction, Piece, Step } from "../board/board.ts";
import type { Problem, Result } from "../board/problem.ts";

export type PuzzleKind = "klotski" | "numbers";
export type Unit = "moves" | "steps";

/** What differs between the puzzles during play. The browser runs this part too, so it stays small. */
export interface Rules {
  /** Whether a bare arrow key is a move, as where one gap leaves no doubt which piece is meant. */
  arrowsSlide: boolean;
  isWon(board: Board): boolean;
  isHome(board: Board, piece: Piece): boolean;
  /** Whether `next` carries on the move that `previous` belongs to. */
  sameMove(previous: Step, next: Step): boolean;
  /** The steps made by pushing a piece one cell. */
  push(board: Board, piece: number, direction: Direction): Result<Step[]>;
  /** A shortest way to each place that one action can take a piece, nearest first. */
  routes(board: Board, piece: number): Step[][];
  /** Judges one well-formed move in canonical text. */
  readMove(board: Board, move: string): Result<Step[]>;
  writeMove(board: Board, steps: readonly Step[]): string;
  /** The move that takes this one back. */
  reverseMove(move: string): string;
}

export interface Puzzle extends Rules {
  kind: PuzzleKind;
  parUnit: Unit;
  /** Whether par is cheap enough to show from the start, unasked. */
  parUpFront: boolean;
  exampleMove: string;
  /** Builds a board from rows of upper-case cells, in which a gap is ".". */
  fromRows(rows: string[][]): Result<Board>;
  /** What a board still lacks before it can be played. */
  shortcoming(board: Board): Problem | undefined;
  writeBoard(board: Board): string;
  writeLinkBoard(board: Board): string;
  /** Cuts typed or linked text into well-formed canonical moves. */
  splitMoves(text: string): Result<string[]>;
  joinMoves(moves: readonly string[]): string;
  /** Turns space-separated moves into their link form. */
  writeLinkMoves(moves: string): string;
  /** Why the board cannot be solved, where that needs no search. */
  impossibility(board: Board): Problem | undefined;
}

/** A legal board, with the puzzle that it belongs to. */
export interface Setup {
  puzzle: Puzzle;
  board: Board;
}

/** What people put between moves. */
export const MOVE_SEPARATORS: RegExp = /[\s,;.、。_\-–—]+/;
