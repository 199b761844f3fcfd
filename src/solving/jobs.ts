import type { Goal, Step } from "../board/board.ts";
import { cellName, sizeName } from "../board/cells.ts";
import { partialGoal } from "../board/goal.ts";
import type { Path } from "../play/attempt.ts";
import { adviceOf } from "../play/coach.ts";
import type { Game } from "../play/game.ts";
import type { Review } from "../play/review.ts";
import type { Survey, SurveyOptions } from "../puzzles/map.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
import {
  LOOKUP_CELLS,
  type Measured,
  type Solution,
  type Stage,
  type StageOptions,
  thinkingTime,
} from "../puzzles/solver.ts";

interface BaseJob {
  puzzle: PuzzleKind;
  /** Canonical text. */
  board: string;
  budgetMs: number;
  /** Whether it may take long. The rest are lookups, or nearly so. */
  searches: boolean;
  /** Set where only trying a lookup can tell whether a search is needed. It is the same for every position of a puzzle. */
  family?: string;
  /** Set on a `solve` or a `survey` that is not worth such a search. Its answer is then "unknown". */
  lookupOnly?: boolean;
}

export interface SolveJob extends BaseJob {
  kind: "solve";
  /** The top-left cell of the piece that moved last. */
  lastMoved?: string;
}

export interface ReviewJob extends BaseJob {
  kind: "review";
  done: string;
  advice: Path[];
}

export interface StagesJob extends Omit<SolveJob, "kind"> {
  kind: "stages";
  goal?: Goal;
  begun?: StageOptions["begun"];
  /** How many are wanted; all of them if it does not say. */
  most?: number;
}

/** Cuts a given solution into stages. */
export interface CutJob extends BaseJob {
  kind: "cut";
  text: string;
  most?: number;
}

/** Measures moves against the method. */
export interface MeasureJob extends BaseJob {
  kind: "measure";
  text: string;
}

/** Deals a board with the same pieces, and a par of `length`. */
export interface DealJob extends BaseJob {
  kind: "deal";
  length: number;
  pick: number;
}

/** Counts a start's positions, and maps them. */
export interface SurveyJob extends BaseJob, Omit<SurveyOptions, "most"> {
  kind: "survey";
}

export type Job = SurveyJob | DealJob | SolveJob | StagesJob | CutJob | MeasureJob | ReviewJob;

interface Answers {
  /** Null when the board has no solution, and "unknown" when it is too large to tell. */
  solve: Solution | "unknown" | null;
  stages: Stage[];
  /** Empty for a puzzle whose solutions are not cut. */
  cut: Stage[];
  /** Null for a puzzle with no method. */
  measure: Measured | null;
  review: Review;
  /** Canonical text; null if there is no such board. */
  deal: string | null;
  /** "unknown" if the puzzle has too many positions to list. */
  survey: Survey | "unknown";
}

export type Answer<J extends Job> = Answers[J["kind"]];

/** A lookup's answer for a board that turns out to need a search. */
export const TOO_LARGE = "too large";

export type FromWorker = { answer: Answer<Job> | typeof TOO_LARGE } | "paused";

/** Up to this size, the method's stages take a few milliseconds each. */
const QUICK_METHOD_CELLS = 36;

function isLarger({ puzzle, board }: Setup, cells: number): boolean {
  return !puzzle.parUpFront && board.width * board.height > cells;
}

export function solveJob({ puzzle, board }: Setup, lastMoved?: number): SolveJob {
  // Only a count of moves depends on the piece that moved last; leaving it out lets more answers be reused.
  const cell = lastMoved !== undefined && puzzle.parUnit === "moves" ? cellName(board.pieces[lastMoved]) : undefined;
  return {
    kind: "solve",
    puzzle: puzzle.kind,
    board: puzzle.writeBoard(board),
    budgetMs: thinkingTime(board),
    searches: isLarger({ puzzle, board }, LOOKUP_CELLS),
    family: board.lettered && JSON.stringify([sizeName(board), board.walls, board.goal]),
    lastMoved: cell,
  };
}

export function stagesJob(
  setup: Setup,
  { lastMoved, most, begun }: Pick<StagesJob, "most" | "begun"> & { lastMoved?: number } = {},
): StagesJob {
  const searches = isLarger(setup, QUICK_METHOD_CELLS);
  return { ...solveJob(setup, lastMoved), kind: "stages", searches, goal: partialGoal(setup.board), most, begun };
}

export function cutJob(setup: Setup, text: string, most?: number): CutJob {
  return { ...solveJob(setup), kind: "cut", searches: false, text, most };
}

export function measureJob(setup: Setup, move: readonly Step[]): MeasureJob {
  const searches = isLarger(setup, QUICK_METHOD_CELLS);
  return { ...solveJob(setup), kind: "measure", searches, text: setup.puzzle.writeMove(setup.board, move) };
}

export function dealJob(like: Setup, length: number, pick: number): DealJob {
  return { ...solveJob(like), kind: "deal", length, pick };
}

export function surveyJob(setup: Setup, options: Omit<SurveyOptions, "most"> & { lookupOnly?: boolean }): SurveyJob {
  const job = solveJob(setup);
  // Even a classic board can have too many positions to list quickly.
  return { ...job, kind: "survey", family: job.family ?? job.board, ...options };
}

const REVIEW_BUDGET_MS = 3000;

export function reviewJob(game: Game): ReviewJob {
  return {
    ...solveJob(game.setup),
    kind: "review",
    budgetMs: REVIEW_BUDGET_MS,
    done: game.attempt.position.done,
    advice: adviceOf(game),
  };
}
