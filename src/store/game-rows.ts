import { LRUCache } from "lru-cache";
import { withPlaces, writePlaces } from "../board/board.ts";
import { DAY_MS } from "../play/clock.ts";
import type { Coaching, Game, Notice } from "../play/game.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import type { Tables } from "./database.ts";

export type GameRow = Tables["games"]["$inferSelect"];

export interface SavedGame {
  readonly id: string;
  readonly player: string;
  /** Counts the writes. A game that has not been stored yet is at 0. */
  readonly rev: number;
  /** A digest of the POST that made this revision, by which a repeat is known. */
  readonly lastRequest: string;
  /** The day of the last write; absent until there has been one. */
  readonly touchedDay?: number | null;
  readonly game: Game;
}

/** Every move opens its game's start again, and many games share one. */
const starts = new LRUCache<string, Setup>({ max: 2000, memoMethod: openBoard });

export function fromRow(row: GameRow): SavedGame {
  const { puzzle, board: start } = starts.memo(row.start);
  const { done, undone, moves, steps, selected } = row;
  return {
    id: row.id,
    player: row.player,
    rev: row.rev,
    lastRequest: row.lastRequest,
    touchedDay: row.touchedDay,
    game: {
      puzzle,
      start,
      position: { board: withPlaces(start, row.places), done, undone, moves, steps, selected },
      track: row.track,
      challenge: row.challenge,
      assignment: row.pupil === null ? null : { pupil: row.pupil, slot: row.slot ?? 0 },
      won: row.won,
      helped: row.helped,
      firstAttempt: row.firstAttempt,
      elapsedMs: row.elapsedMs,
      actedAt: row.actedAt,
      notice: row.notice ? (JSON.parse(row.notice) as Notice) : null,
      coaching: JSON.parse(row.coaching) as Coaching,
    },
  };
}

/** The columns that play changes. Leaving the rest alone spares their indexes a write on every move. */
export const CHANGING_COLUMNS = [
  "rev",
  "lastRequest",
  "places",
  "moves",
  "steps",
  "selected",
  "won",
  "helped",
  "firstAttempt",
  "elapsedMs",
  "actedAt",
  "touchedAt",
  "notice",
  "coaching",
  "undone",
  "done",
] as const;

export function toRow({ game, ...saved }: SavedGame, now: number): GameRow {
  const { board, done, undone, moves, steps, selected } = game.position;
  return {
    id: saved.id,
    player: saved.player,
    rev: saved.rev,
    lastRequest: saved.lastRequest,
    start: game.puzzle.writeBoard(game.start),
    track: game.track,
    pupil: game.assignment?.pupil ?? null,
    slot: game.assignment?.slot ?? null,
    challenge: game.challenge,
    places: writePlaces(board),
    moves,
    steps,
    selected,
    won: game.won,
    helped: game.helped,
    firstAttempt: game.firstAttempt,
    elapsedMs: game.elapsedMs,
    actedAt: game.actedAt,
    touchedAt: now,
    touchedDay: Math.floor(now / DAY_MS),
    notice: game.notice && JSON.stringify(game.notice),
    coaching: JSON.stringify(game.coaching),
    undone,
    done,
  };
}
