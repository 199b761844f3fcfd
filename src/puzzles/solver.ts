import type { Board, Goal, Step } from "../board/board.ts";
import type { Unit } from "./puzzle.ts";

export interface Solution {
  /** Move text. */
  text: string;
  /** In the unit that was asked for. */
  length: number;
  /** Whether it is proved that none is shorter. */
  optimal: boolean;
}

/** How far a board is from the goal, without the way there. */
export type Distance = Pick<Solution, "length" | "optimal">;

/** The length of the shortest solution found from a start; null when there is none. */
export type Par = Distance | null;

export function distanceOf({ length, optimal }: Distance): Distance {
  return { length, optimal };
}

export interface SolveOptions {
  unit: Unit;
  /** After this long a search gives its best so far. Building tables does not count. */
  budgetMs: number;
  /** The piece that moved last, which may carry on for free where the unit is moves. */
  lastPiece?: number;
  /** Lets the solver stop writing after the first move. The length is still the whole solution's. */
  firstMoveOnly?: boolean;
}

/** A part of a solution, as a person would think of it. */
export interface Stage {
  /** It is met as soon as this is true, however the player gets there. It is never true at the start. */
  goal: Goal;
  /** The tiles that it helps to bring home. Several stages in a row may serve the same tiles. */
  tiles: string[];
  /** How it is done, as a key of the course's `techniques`. */
  technique?: string;
  /** Move text, from the end of the stage before. */
  text: string;
  /** In par's unit. */
  length: number;
}

export interface StageOptions {
  /** An exercise's goal, where the way should end short of the win. */
  goal?: Goal;
  lastPiece?: number;
  /** The stage that the player was set and has not met. It stays the first, if it still makes sense from here. */
  begun?: Pick<Stage, "goal" | "tiles" | "technique">;
}

/** One row of a game (or the last two), comparing the player's moves with the method's from the same position. */
export interface Part {
  /** From 1; undefined for the last two rows. */
  row?: number;
  /** How many moves came before it. */
  at: number;
  played: number;
  wouldDo: number;
  finished: boolean;
}

/** Moves, measured against the method that `stages` teaches. */
export interface Measured {
  parts: Part[];
  /** What each move added to the stage in hand. */
  costs: number[];
  /** The method's move in place of each. */
  best: string[];
}

export interface PuzzleSolver {
  /** For a puzzle whose stages follow a method, and not a shortest solution. The board must be solvable. */
  measure?(start: Board, moves: readonly Step[][]): Measured;
  /** For a puzzle in which any solution can be cut into stages, each of a whole number of moves. */
  cut?(start: Board, solution: string): Stage[];
  /** One of the boards with these pieces whose par is `length`, as canonical text. `pick` is from 0 to below 1. */
  deal?(like: Board, length: number, pick: number): string | undefined;
  /** The way to the win, or else to `goal`. Nothing comes if there is none. */
  stages(board: Board, options: StageOptions): Iterable<Stage>;
  /** Builds the tables that a board needs, so that `solve` can be timed alone. */
  prepare(board: Board, unit: Unit): void;
  /** Undefined when the board is proved unsolvable. */
  solve(board: Board, options: SolveOptions): Solution | undefined;
}

/** A board of up to this many cells is answered from a table of every position. */
export const LOOKUP_CELLS = 9;

/** A board of up to this many cells can usually be proved, so a search gives the proof most of its time. */
export const PROVABLE_CELLS = 16;

/** How long a player's question may take. A proof usually ends the search far sooner. */
export function thinkingTime({ width, height }: Board): number {
  return width * height <= PROVABLE_CELLS ? 2000 : width * height <= 25 ? 250 : 900;
}
