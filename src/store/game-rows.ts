import { LRUCache } from "lru-cache";
import { type Board, inTray, lastCell, withPlaces, writePlaces } from "../board/board.ts";
import { clockOf, DAY_MS } from "../play/clock.ts";
import { readContext, writeContext } from "../play/context.ts";
import type { Game } from "../play/game.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { withGoal } from "../puzzles/with-goal.ts";
import type { Tables } from "./database.ts";
import { CorruptRow } from "./failure.ts";
import { readAbandoned, readCoaching, readGoal, readNotice, readTimes } from "./stored-json.ts";

export type GameRow = Tables["games"]["$inferSelect"];

export interface SavedGame {
  readonly id: string;
  readonly player: string;
  /** Counts the writes. A game that has not been stored yet is at 0. */
  readonly rev: number;
  /** A digest of the POST that made this revision, used to recognise a repeated request. */
  readonly lastRequest: string;
  /** The last revision that changed the position, and its POST. A form from that one or any since is not stale. */
  readonly moved: { rev: number; request: string };
  /** Random for each write. After a database is restored, two different games can have the same `rev`. */
  readonly writeId: number;
  /** The day of the last write; absent until there has been one. */
  readonly touchedDay?: number | null;
  readonly game: Game;
}

/** Parsed start boards, cached because every move needs one and many games share it. */
const starts = new LRUCache<string, Setup>({ max: 2000, memoMethod: openBoard });

function readPlaces(start: Board, places: string): Board {
  const board = withPlaces(start, places);
  const fits =
    places.length === 2 * start.pieces.length && board.pieces.every((piece) => inTray(board, lastCell(piece)));
  if (!fits) throw new CorruptRow("games.places", "does not fit the board");
  return board;
}

/** The position in a row, from its `start` and `places`. */
export function boardOf(start: string, places: string): Setup {
  const { puzzle, board } = starts.memo(start);
  return { puzzle, board: readPlaces(board, places) };
}

/** Throws on a corrupt row. The history is too long to check on every move; `replayMoves` checks it when it is used. */
export function fromRow(row: GameRow): SavedGame {
  const goal = row.goal === null ? null : readGoal(row.goal);
  const { puzzle, board: start } = withGoal(starts.memo(row.start), goal ?? undefined);
  const board = readPlaces(start, row.places);
  const { done, undone, moves, steps, selected } = row;
  if (selected !== null && !board.pieces[selected]) throw new CorruptRow("games.selected", "no such piece");
  return {
    id: row.id,
    player: row.player,
    rev: row.rev,
    writeId: row.writeId,
    lastRequest: row.lastRequest,
    moved: { rev: row.movedRev ?? row.rev, request: row.movedRequest ?? row.lastRequest },
    touchedDay: row.touchedDay,
    game: {
      puzzle,
      start,
      position: { board, done, undone, moves, steps, selected },
      goal,
      context: readContext(row.context) ?? null,
      track: row.track,
      challenge: row.challenge,
      challengeMs: row.challengeMs,
      startedAt: row.startedAt,
      splits: row.splits === null ? [] : readTimes(row.splits),
      reached: row.reached === null ? [] : readTimes(row.reached),
      assignment: row.pupil === null ? null : { pupil: row.pupil, slot: row.slot ?? 0 },
      won: row.won,
      effort: row.effort,
      restarts: row.restarts,
      helped: row.helped,
      firstAttempt: row.firstAttempt,
      elapsedMs: row.elapsedMs,
      actedAt: row.actedAt,
      seenMs: row.seenMs ?? row.elapsedMs,
      claimedMs: row.claimedMs ?? row.elapsedMs,
      inputAt: row.inputAt,
      untimed: row.untimed,
      abandoned: row.abandoned === null ? null : readAbandoned(row.abandoned),
      notice: row.notice === null ? null : readNotice(row.notice),
      coaching: readCoaching(row.coaching),
    },
  };
}

/** The columns that play changes. Leaving the rest alone spares their indexes a write on every move. */
export const CHANGING_COLUMNS = [
  "rev",
  "writeId",
  "lastRequest",
  "places",
  "moves",
  "steps",
  "selected",
  "won",
  "effort",
  "restarts",
  "helped",
  "firstAttempt",
  "elapsedMs",
  "actedAt",
  "seenMs",
  "claimedMs",
  "inputAt",
  "untimed",
  "splits",
  "reached",
  "abandoned",
  "movedRev",
  "movedRequest",
  "touchedAt",
  "notice",
  "coaching",
  "undone",
  "done",
] as const;

/** What is cleared from a win when only its result is to be kept. */
export const RESULT_ONLY = {
  touchedDay: null,
  abandoned: null,
  done: "",
  undone: "",
  notice: null,
  coaching: "{}",
} as const;

export function toRow({ game, ...saved }: SavedGame, now: number): GameRow {
  const { board, done, undone, moves, steps, selected } = game.position;
  return {
    id: saved.id,
    player: saved.player,
    rev: saved.rev,
    writeId: saved.writeId,
    lastRequest: saved.lastRequest,
    start: game.puzzle.writeBoard(game.start),
    goal: game.goal && JSON.stringify(game.goal),
    context: game.context && writeContext(game.context),
    track: game.track,
    pupil: game.assignment?.pupil ?? null,
    slot: game.assignment?.slot ?? null,
    challenge: game.challenge,
    challengeMs: game.challengeMs,
    startedAt: game.startedAt,
    splits: JSON.stringify(game.splits),
    reached: JSON.stringify(game.reached),
    places: writePlaces(board),
    moves,
    steps,
    selected,
    won: game.won,
    effort: game.effort,
    restarts: game.restarts,
    helped: game.helped,
    firstAttempt: game.firstAttempt,
    ...clockOf(game),
    abandoned: game.abandoned && JSON.stringify(game.abandoned),
    movedRev: saved.moved.rev,
    movedRequest: saved.moved.request,
    touchedAt: now,
    // A clock that is behind must not make a game look old.
    touchedDay: Math.max(Math.floor(now / DAY_MS), saved.touchedDay ?? 0),
    notice: game.notice && JSON.stringify(game.notice),
    coaching: JSON.stringify(game.coaching),
    undone,
    done,
  };
}
