import { LRUCache } from "lru-cache";
import { type Board, fitsTray, withPlaces, writePlaces } from "../board/board.ts";
import { partialGoal } from "../board/goal.ts";
import { DAY_MS } from "../play/clock.ts";
import type { Game } from "../play/game.ts";
import { isKeptWithClass, type Occasion, writeOccasion } from "../play/occasion.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { withGoal } from "../puzzles/with-goal.ts";
import type { Tables } from "./database.ts";
import { CorruptRow } from "./failure.ts";
import { readDetails, readGoal, readOccasion } from "./stored-json.ts";

export type GameRow = Tables["games"]["$inferSelect"];

export interface SavedGame {
  readonly id: string;
  readonly player: string;
  /** Counts the writes. A game that has not been stored yet is at 0. */
  readonly rev: number;
  /** A digest of the POST that made this revision, used to recognise a repeated request. */
  readonly lastRequest: string;
  /** The last revision that changed the position, and its POST. Only a form older than that revision is stale. */
  readonly moved: { rev: number; request: string };
  /** Random for each write. After a database is restored, two different games can have the same `rev`. */
  readonly writeId: number;
  /** The day from which the game's age is counted. It is absent until the game has been stored. */
  readonly touchedDay?: number | null;
  readonly game: Game;
}

/** A game that is kept with its class is dated so far ahead that it never grows old. */
const NEVER_OLD = 2 ** 31 - 1;

/** Parsed start boards, cached because every move needs one and many games share it. */
const starts = new LRUCache<string, Setup>({ max: 2000, memoMethod: openBoard });

function readPlaces(start: Board, places: string): Board {
  const board = withPlaces(start, places);
  const fits = places.length === 2 * start.pieces.length && board.pieces.every((piece) => fitsTray(board, piece));
  if (!fits) throw new CorruptRow("games.places", "does not fit the board");
  return board;
}

/** The position in a row, from its `start` and `places`. */
export function boardOf(start: string, places: string): Setup {
  const { puzzle, board } = starts.memo(start);
  return { puzzle, board: readPlaces(board, places) };
}

/** These fields of an occasion have columns of their own, for queries and for deleting a pupil's games. */
type OccasionColumns = Pick<GameRow, "occasion" | "pupil" | "slot" | "racer">;

export function occasionColumns(occasion: Occasion): OccasionColumns {
  const { pupil = null, slot = null, racer = null, ...rest }: Occasion & Partial<OccasionColumns> = occasion;
  return { occasion: writeOccasion(rest), pupil, slot, racer };
}

export function occasionIn({ occasion, pupil, slot, racer }: OccasionColumns): Occasion {
  const apart = Object.entries({ pupil, slot, racer }).filter(([, value]) => value !== null);
  return { ...readOccasion(occasion), ...Object.fromEntries(apart) };
}

/** Throws on a corrupt row. The history is too long to check on every move; `replayMoves` checks it when it is used. */
export function fromRow(row: GameRow): SavedGame {
  const setup = withGoal(starts.memo(row.start), row.goal === null ? undefined : readGoal(row.goal));
  const board = readPlaces(setup.board, row.places);
  const { done, undone, moves, steps, elapsedMs, actedAt, untimed } = row;
  const { won, effort, restarts, helped, firstAttempt, countsUntil } = row;
  const {
    selected,
    seenMs = elapsedMs,
    claimedMs = elapsedMs,
    inputAt,
    waitedMs,
    ...details
  } = readDetails(row.details);
  if (selected !== null && !board.pieces[selected]) throw new CorruptRow("games.details", "no such piece");
  const position = { board, done, undone, moves, steps, selected };
  const clock = { elapsedMs, actedAt, seenMs, claimedMs, inputAt, waitedMs, untimed };
  const attempt = { ...details, position, clock, won, effort, restarts, helped, firstAttempt, countsUntil };
  return {
    id: row.id,
    player: row.player,
    rev: row.rev,
    writeId: row.writeId,
    lastRequest: row.lastRequest,
    moved: { rev: row.movedRev ?? row.rev, request: row.movedRequest ?? row.lastRequest },
    touchedDay: row.touchedDay,
    game: { setup, occasion: occasionIn(row), attempt },
  };
}

export function toRow({ game, moved, ...saved }: SavedGame, now: number): GameRow {
  const { puzzle, board: start } = game.setup;
  const { position, clock, splits, reached, abandoned, notice, coaching, ...result } = game.attempt;
  const { board, selected, ...history } = position;
  const { seenMs, claimedMs, inputAt, waitedMs, ...time } = clock;
  const measures = { seenMs, claimedMs, inputAt, waitedMs };
  const goal = partialGoal(start);
  // The day never moves backwards, so a clock that is behind cannot make a game expire early.
  const today = Math.max(Math.floor(now / DAY_MS), saved.touchedDay ?? 0);
  return {
    ...saved,
    start: puzzle.writeBoard(start),
    goal: goal ? JSON.stringify(goal) : null,
    ...occasionColumns(game.occasion),
    places: writePlaces(board),
    ...history,
    ...result,
    ...time,
    details: JSON.stringify({ selected, ...measures, splits, reached, abandoned, notice, coaching }),
    movedRev: moved.rev,
    movedRequest: moved.request,
    putAside: false,
    touchedAt: now,
    touchedDay: isKeptWithClass(game) ? NEVER_OLD : today,
  };
}

/** What is cleared from a win when only its result is to be kept. */
export const RESULT_ONLY = { touchedDay: null, done: "", undone: "", details: "{}" } as const;
