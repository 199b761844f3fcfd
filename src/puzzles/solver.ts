import type { Board, Goal, Step } from "../board/board.ts";
import type { Problem } from "../board/problem.ts";
import type { Survey, SurveyOptions } from "./map.ts";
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

/** A search gives "unknown" if it ran out of time or memory with no solution, and undefined if it proved there is none. */
export type Attempted = Solution | "unknown" | undefined;

/** The length of the shortest solution found from a start; null when there is none, and "unknown" when none was found. */
export type Par = Distance | "unknown" | null;

export function isSolution(found: unknown): found is Solution {
  return found instanceof Object && "optimal" in found;
}

/** A par or a solution, unless there is none yet or at all. */
export function ifFound<T extends Distance>(par: T | "unknown" | "pending" | null | undefined): T | undefined {
  return par instanceof Object ? par : undefined;
}

export function distanceOf({ length, optimal }: Distance): Distance {
  return { length, optimal };
}

/** Why a board has no solution to give. One that was too large to search is never said to have none. */
export function noWayProblem({ lettered }: Board, found: "unknown" | null): Problem {
  return { code: found === "unknown" ? "noneFound" : lettered ? "noWayToGoal" : "noSolution" };
}

export interface SolveOptions {
  unit: Unit;
  /** After this long a search gives its best so far. Building tables does not count. */
  budgetMs: number;
  /** The piece that moved last, which may carry on for free where the unit is moves. */
  lastPiece?: number;
  /** Lets the solver stop writing after the first move. The length is still the whole solution's. */
  firstMoveOnly?: boolean;
  /** The memory that a search of a block puzzle may hold. It is SEARCH_BYTES unless this says. */
  mostBytes?: number;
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
  cut?(start: Board, solution: string): Iterable<Stage>;
  /** One of the boards with these pieces whose par is `length`, as canonical text. `pick` is from 0 to below 1. */
  deal?(like: Board, length: number, pick: number): string | undefined;
  /** The way to the win, or else to `goal`. Nothing comes if there is none. */
  stages(board: Board, options: StageOptions): Iterable<Stage>;
  /** Builds the tables that a board needs, so that `solve` can be timed alone. */
  prepare(board: Board, unit: Unit): void;
  /** For a puzzle that has maps. Undefined if the start has more positions than the options allow. */
  survey?(start: Board, options: SurveyOptions): Survey | undefined;
  /** Where only trying can tell: whether a board is small enough for a table, which this builds. */
  isQuick?(board: Board): boolean;
  solve(board: Board, options: SolveOptions): Attempted;
}

/** A board of up to this many cells is answered from a table of every position. */
export const LOOKUP_CELLS = 9;

/** A board of up to this many cells can usually be proved, so a search gives the proof most of its time. */
export const PROVABLE_CELLS = 16;

/** Every block puzzle that we ship has fewer positions than this. A table of this size takes a third of a second. */
export const MOST_TABLED = 120_000;

export const SEARCH_BYTES = 64_000_000;

/** How long a player's question may take. A proof usually ends the search far sooner. */
export function thinkingTime({ width, height, lettered }: Board): number {
  if (lettered) return 5000;
  return width * height <= PROVABLE_CELLS ? 2000 : width * height <= 25 ? 250 : 900;
}
