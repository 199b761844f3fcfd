import type { Board, Goal, Step } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import { isWon, meets } from "../board/goal.ts";
import type { Puzzle, Setup } from "../puzzles/puzzle.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import type { Par, Solution, Stage } from "../puzzles/solver.ts";
import { withGoal } from "../puzzles/with-goal.ts";
import type { Clock, Moment } from "./clock.ts";
import { pauseSince, STOPPED_CLOCK, tick } from "./clock.ts";
import type { Context } from "./context.ts";
import { type Position, perform, startAt } from "./position.ts";
import type { Report } from "./report.ts";
import { reachedAfter, splitsAfter } from "./splits.ts";

/** The last result, kept so that the page after a redirect can say it. */
export interface Notice {
  readonly outcomes: readonly Report[];
  /** The newest result, which outlasts any questions since, for the `last` command. */
  readonly last?: Report;
  /** The id of the element that should have focus. */
  readonly focus?: string;
  readonly at: number;
}

/** Move text, from the position in `places`. */
export interface Path {
  readonly places: string;
  readonly text: string;
}

/** What the solver has told this game. It is stored with the game, so that every instance says the same. */
export interface Coaching {
  /** A way to the goal from the position in `places`. A fresh inexact search at every hint could go in circles. */
  readonly plan?: Solution & { places: string };
  /** What was followed of earlier plans. */
  readonly followed?: Path[];
  /** Stands until the board changes. */
  readonly hint?: { move: string; remaining?: number };
  /** The goal that `teach` has set, with the way to it from `places`. It stands until it is met. */
  readonly stage?: Stage & { places: string };
  /** How many times `teach` has been asked on this board. */
  readonly asked?: number;
  readonly par?: Par;
}

/** An attempt that was given up by restarting. */
export interface Abandoned extends Pick<Position, "done" | "undone" | "moves" | "steps"> {
  readonly places: string;
  readonly helped: boolean;
  readonly firstAttempt: boolean;
  readonly splits: readonly number[];
  readonly clock: Clock;
}

export interface Game extends Clock {
  readonly puzzle: Puzzle;
  readonly start: Board;
  /** What wins, where that is not the whole puzzle. `puzzle.isWon` asks for it. */
  readonly goal: Goal | null;
  readonly context: Context | null;
  readonly position: Position;
  /** The level's slug or the deal's size; null for a board of someone's own. */
  readonly track: string | null;
  readonly won: boolean;
  /** All the moves made, in par's unit, with those since undone or lost to a restart. */
  readonly effort: number;
  readonly restarts: number;
  readonly helped: boolean;
  /** A first attempt at a deal that the server signed. */
  readonly firstAttempt: boolean;
  readonly abandoned: Abandoned | null;
  readonly notice: Notice | null;
  readonly coaching: Coaching;
  /** A friend's count to beat, in par's unit. */
  readonly challenge: number | null;
  /** The friend's time, if the link gave one. */
  readonly challengeMs: number | null;
  /** Set where the clock starts at a signal, and not at the first move. It then runs on through pauses and restarts. */
  readonly startedAt: number | null;
  readonly splits: readonly number[];
  /** Kept only from a signal. */
  readonly reached: readonly number[];
  /** For a class's puzzle: whose attempt this is, and at which of them. */
  readonly assignment: { pupil: string; slot: number } | null;
}

export function newGame(setup: Setup, goal: Goal | null = null): Game {
  const { puzzle, board } = withGoal(setup, goal ?? undefined);
  return {
    goal,
    context: null,
    puzzle,
    start: board,
    position: startAt(board),
    track: goal ? null : (levelOf(setup)?.slug ?? null),
    won: isWon(board),
    effort: 0,
    restarts: 0,
    helped: false,
    firstAttempt: false,
    ...STOPPED_CLOCK,
    abandoned: null,
    notice: null,
    coaching: {},
    challenge: null,
    challengeMs: null,
    startedAt: null,
    splits: [],
    reached: [],
    assignment: null,
  };
}

export function newDeal(setup: Setup): Game {
  return { ...newGame(setup), track: sizeName(setup.board) };
}

/** A game that begins from someone's actions. */
export function gameFrom(setup: Setup, actions: readonly Step[][]): Game {
  const game = newGame(setup);
  return inherit(game, performAll(setup.puzzle, game.position, actions));
}

/** A friend's copy: the same position, counts, history and challenge, with a clock of its own. */
export function copyOf(original: Game): Game {
  const game = newGame({ puzzle: original.puzzle, board: original.start }, original.goal);
  const { challenge, challengeMs } = original;
  return inherit({ ...game, challenge, challengeMs }, { ...original.position, undone: "", selected: null });
}

function inherit(game: Game, position: Position): Game {
  const won = isWon(position.board);
  // Opening a link to someone else's win clears no level.
  return { ...game, position, won, track: won ? null : game.track, helped: position.steps > 0 };
}

export function performAll(puzzle: Puzzle, from: Position, actions: readonly Step[][]): Position {
  // Each action sees only the one before it, or reading the growing history would take quadratic time.
  const made: string[] = [];
  let position = from;
  for (const steps of actions) {
    made.push(puzzle.writeMove(position.board, steps));
    position = { ...perform(puzzle, position, steps).position, done: made[made.length - 1] };
  }
  return { ...position, done: [from.done, ...made].join(" ").trim() };
}

export function canUndo({ position, abandoned }: Game): boolean {
  return position.done !== "" || abandoned !== null;
}

/** Every action that could be made next. */
export function possibleMoves({ puzzle, position: { board }, won }: Game): Step[][] {
  return won ? [] : board.pieces.flatMap((_, piece) => puzzle.routes(board, piece));
}

/** The time on the clock. */
export function elapsed(game: Game, now: number): number {
  if (game.won) return game.elapsedMs;
  if (game.startedAt !== null) return Math.max(now - game.startedAt, game.elapsedMs);
  return game.elapsedMs + pauseSince(game.actedAt, now);
}

/** The same game, with its clock running since `startedAt`. */
export function fromSignal(game: Game, startedAt: number): Game {
  return { ...game, startedAt, reached: reachedAfter([], game.puzzle.progress(game.start).done, 0) };
}

/** The clock after an action. From a signal, only the server's measure counts. */
export function clockAfter(game: Game, moment: Moment): Clock {
  const clock = tick(game, moment);
  return game.startedAt === null ? clock : { ...clock, elapsedMs: elapsed(game, moment.now) };
}

export function moveTo(game: Game, position: Position, moment: Moment): Game {
  if (position.board === game.position.board) return { ...game, position };
  const { puzzle, splits, reached } = game;
  const { parUnit } = puzzle;
  const clock = clockAfter(game, moment);
  const { stage } = game.coaching;
  const unmet = stage && !meets(position.board, stage.goal);
  const coaching = { ...game.coaching, hint: undefined, asked: undefined, stage: unmet ? stage : undefined };
  return {
    ...game,
    position,
    coaching,
    effort: game.effort + Math.max(position[parUnit] - game.position[parUnit], 0),
    ...clock,
    splits: splitsAfter(splits, puzzle, position.board, clock.elapsedMs),
    reached:
      game.startedAt === null ? reached : reachedAfter(reached, puzzle.progress(position.board).done, clock.elapsedMs),
    won: isWon(position.board),
  };
}
