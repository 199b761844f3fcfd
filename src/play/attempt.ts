import type { Board } from "../board/board.ts";
import { isWon } from "../board/goal.ts";
import type { Distance, Solution, Stage } from "../puzzles/solver.ts";
import { type Clock, STOPPED_CLOCK } from "./clock.ts";
import { type Position, startAt } from "./position.ts";
import type { Report } from "./report.ts";

/** The last result, kept so that the page after a redirect can say it. */
export interface Notice {
  readonly reports: readonly Report[];
  /** The newest result that was not the answer to a question. The `last` command repeats it. */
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
  /** A way to the goal from `places`. It is kept because a new, inexact search at every hint could lead in circles. */
  readonly plan?: Solution & { places: string };
  /** The parts of earlier plans that the player followed. */
  readonly followed?: Path[];
  /** The hint on offer. It is dropped when the board changes. */
  readonly hint?: { move: string; remaining?: number };
  /** The goal that `teach` has set, with the way to it from `places`. It stands until it is met, and the next follows. */
  readonly stage?: Stage & { places: string };
  /** How many times `teach` has been asked on this board. */
  readonly asked?: number;
  readonly par?: Distance | null;
}

/** What a restart gave up, kept so that Undo can bring it back. */
export interface Abandoned extends Pick<Position, "done" | "undone" | "moves" | "steps"> {
  readonly places: string;
  readonly helped: boolean;
  readonly firstAttempt: boolean;
  readonly splits: readonly number[];
  readonly clock: Clock;
}

/** Everything that has happened in a game. */
export interface Attempt {
  readonly position: Position;
  readonly won: boolean;
  readonly clock: Clock;
  /** All the moves made, in par's unit, including those since undone or lost to a restart. */
  readonly effort: number;
  readonly restarts: number;
  readonly helped: boolean;
  /** Whether this is the player's first try at a deal that the server signed. */
  readonly firstAttempt: boolean;
  /** Set if a daily puzzle was begun on its day: when the day after it ends, in the player's time zone. */
  readonly countsUntil: number | null;
  /** When each row was finished. */
  readonly splits: readonly number[];
  /** When each amount of progress was first reached. It is noted only where the clock runs from a signal. */
  readonly reached: readonly number[];
  readonly abandoned: Abandoned | null;
  readonly notice: Notice | null;
  readonly coaching: Coaching;
}

export function newAttempt(board: Board): Attempt {
  return {
    position: startAt(board),
    won: isWon(board),
    clock: STOPPED_CLOCK,
    effort: 0,
    restarts: 0,
    helped: false,
    firstAttempt: false,
    countsUntil: null,
    splits: [],
    reached: [],
    abandoned: null,
    notice: null,
    coaching: {},
  };
}

export function canUndo({ position, abandoned }: Attempt): boolean {
  return position.done !== "" || abandoned !== null;
}

/** False for a link that holds a finished game: nobody played that win here. */
export function wasWonByPlaying({ won, clock }: Attempt): boolean {
  return won && clock.actedAt !== null;
}

/** Whether the moves on the board are all someone else's, as when a link has just been opened. */
export function isHandedOver({ position, clock }: Attempt): boolean {
  return position.steps > 0 && clock.actedAt === null;
}
