import type { Step } from "../board/board.ts";
import { isWon, partialGoal } from "../board/goal.ts";
import type { Puzzle, Setup } from "../puzzles/puzzle.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import { type Attempt, type Coaching, newAttempt } from "./attempt.ts";
import { type Moment, reading, STOPPED_CLOCK, tick } from "./clock.ts";
import { type Challenge, challengeTaken, type Occasion, policyOf } from "./occasion.ts";
import { type Position, perform, startAt } from "./position.ts";
import { reachedAfter, splitsAfter } from "./splits.ts";

export interface Game {
  /** What is solved. Its board is the start. */
  readonly setup: Setup;
  /** Why it is played. */
  readonly occasion: Occasion;
  /** What has happened. */
  readonly attempt: Attempt;
}

export function newGame({ puzzle, board }: Setup, occasion: Occasion): Game {
  return { setup: { puzzle, board }, occasion, attempt: newAttempt(board) };
}

export function withAttempt(game: Game, changes: Partial<Attempt>): Game {
  return { ...game, attempt: { ...game.attempt, ...changes } };
}

export function withCoaching(game: Game, changes: Partial<Coaching>): Game {
  return withAttempt(game, { coaching: { ...game.attempt.coaching, ...changes } });
}

/** The game that a link describes: a start, perhaps some actions, and perhaps a challenge. */
export function linkedGame(setup: Setup, actions: readonly Step[][], challenge?: Challenge): Game {
  return inherit(setup, performAll(setup.puzzle, startAt(setup.board), actions), challenge);
}

/** A friend's copy has the same position, counts, history and challenge, and a clock of its own. */
export function copyOf({ setup, occasion, attempt }: Game): Game {
  const position = { ...attempt.position, undone: "", selected: null };
  return inherit(setup, position, challengeTaken(occasion));
}

function inherit(setup: Setup, position: Position, challenge: Challenge | undefined): Game {
  const helped = position.steps > 0;
  const slug = partialGoal(setup.board) ? undefined : levelOf(setup)?.slug;
  let occasion: Occasion = slug ? { kind: "level", slug } : { kind: "own" };
  if (helped) occasion = { kind: "copy" };
  if (challenge) occasion = { kind: "challenge", ...challenge };
  return withAttempt(newGame(setup, occasion), { position, won: isWon(position.board), helped });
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

/** The game's present position, as something to solve. */
export function setupNow({ setup, attempt }: Game): Setup {
  return { puzzle: setup.puzzle, board: attempt.position.board };
}

/** The moves or steps that stand on the board, whichever par counts. */
export function countOf({ setup, attempt }: Game): number {
  return attempt.position[setup.puzzle.parUnit];
}

export function elapsed(game: Game, now: number): number {
  return game.attempt.won ? game.attempt.clock.elapsedMs : reading(game.attempt.clock, now, policyOf(game).clock);
}

/** The same game, with its clock running since `startedAt`. */
export function startClock(game: Game, startedAt: number): Game {
  const reached = reachedAfter([], game.setup, 0);
  return withAttempt(game, { clock: { ...STOPPED_CLOCK, actedAt: startedAt }, reached });
}

export function moveTo(game: Game, position: Position, moment: Moment): Game {
  const { attempt } = game;
  if (position.board === attempt.position.board) return withAttempt(game, { position });
  const { puzzle } = game.setup;
  const { board } = position;
  const timing = policyOf(game).clock;
  const clock = tick(attempt.clock, moment, timing);
  return withAttempt(game, {
    position,
    won: isWon(board),
    clock,
    effort: attempt.effort + Math.max(position[puzzle.parUnit] - countOf(game), 0),
    splits: splitsAfter(attempt.splits, puzzle, board, clock.elapsedMs),
    reached: timing === "own" ? [] : reachedAfter(attempt.reached, { puzzle, board }, clock.elapsedMs),
    coaching: { ...attempt.coaching, hint: undefined, asked: undefined },
  });
}
