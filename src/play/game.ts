import type { Board, Step } from "../board/board.ts";
import { sizeName } from "../board/cells.ts";
import type { Puzzle, Setup } from "../puzzles/puzzle.ts";
import { levelOf } from "../puzzles/registry/levels.ts";
import type { Par, Solution } from "../puzzles/solver.ts";
import { LONGEST_PAUSE_MS } from "./clock.ts";
import { type Position, perform, startAt } from "./position.ts";
import type { Report } from "./report.ts";

/** The last result, kept so that the page after a redirect can say it. */
export interface Notice {
  readonly outcomes: readonly Report[];
  /** The newest result, which outlasts any questions since, for the `last` command. */
  readonly last?: Report;
  /** The id of the element that should have focus. */
  readonly focus?: string;
  readonly at: number;
}

/** What the solver has told this game. It is stored with the game, so that every instance says the same. */
export interface Coaching {
  /** A way to the goal from the position in `places`. A fresh inexact search at every hint could go in circles. */
  readonly plan?: Solution & { places: string };
  /** Stands until the board changes. */
  readonly hint?: { move: string; remaining: number };
  readonly par?: Par;
}

export interface Game {
  readonly puzzle: Puzzle;
  readonly start: Board;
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
  readonly elapsedMs: number;
  /** When the board last changed; null until the clock starts. */
  readonly actedAt: number | null;
  readonly notice: Notice | null;
  readonly coaching: Coaching;
  /** A friend's count to beat, in par's unit. */
  readonly challenge: number | null;
  /** For a class's puzzle: whose attempt this is, and at which of them. */
  readonly assignment: { pupil: string; slot: number } | null;
}

export function newGame({ puzzle, board }: Setup): Game {
  return {
    puzzle,
    start: board,
    position: startAt(board),
    track: levelOf({ puzzle, board })?.slug ?? null,
    won: puzzle.isWon(board),
    effort: 0,
    restarts: 0,
    helped: false,
    firstAttempt: false,
    elapsedMs: 0,
    actedAt: null,
    notice: null,
    coaching: {},
    challenge: null,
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

/** A friend's copy: the same position, counts and history, with a clock of its own. */
export function copyOf(original: Game): Game {
  const game = newGame({ puzzle: original.puzzle, board: original.start });
  return inherit(game, { ...original.position, undone: "", selected: null });
}

function inherit(game: Game, position: Position): Game {
  const won = game.puzzle.isWon(position.board);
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

/** Every action that could be made next. */
export function possibleMoves({ puzzle, position: { board }, won }: Game): Step[][] {
  return won ? [] : board.pieces.flatMap((_, piece) => puzzle.routes(board, piece));
}

/** The time on the clock. */
export function elapsed(game: Game, now: number): number {
  if (game.won || game.actedAt === null) return game.elapsedMs;
  return game.elapsedMs + Math.min(Math.max(now - game.actedAt, 0), LONGEST_PAUSE_MS);
}

export function moveTo(game: Game, position: Position, now: number): Game {
  if (position.board === game.position.board) return { ...game, position };
  const { parUnit } = game.puzzle;
  const coaching = { ...game.coaching, hint: undefined };
  return {
    ...game,
    position,
    coaching,
    effort: game.effort + Math.max(position[parUnit] - game.position[parUnit], 0),
    elapsedMs: elapsed(game, now),
    actedAt: now,
    won: game.puzzle.isWon(position.board),
  };
}

export function restart(game: Game, now: number): Game {
  const onLevel = levelOf({ puzzle: game.puzzle, board: game.start }) !== undefined;
  return {
    ...game,
    position: startAt(game.start),
    restarts: game.restarts + (game.position.done ? 1 : 0),
    helped: game.helped && (!onLevel || game.assignment !== null),
    coaching: { par: game.coaching.par },
    firstAttempt: game.firstAttempt && game.actedAt === null,
    // In a class the clock runs on, or a pupil who keeps starting again would look as if they had just begun.
    ...(game.assignment && game.actedAt !== null
      ? { elapsedMs: elapsed(game, now), actedAt: now }
      : { elapsedMs: 0, actedAt: null }),
  };
}
