import { randomInt } from "node:crypto";
import { and, count, desc, eq, inArray, lt, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { GameSummary } from "../play/score.ts";
import type { Database, Tables } from "./database.ts";
import { fromRow, RESULT_ONLY, type SavedGame, toRow } from "./game-rows.ts";
import { gameWrites } from "./game-writes.ts";

export interface GameStore {
  /**
   * A caller that is about to save over a revision of their own game may name it, and is then spared the read if this process wrote
   * that revision itself. The database still decides: `save` fails if the game has moved on.
   */
  find(id: string, expected?: Pick<SavedGame, "rev" | "player">): Promise<SavedGame | undefined>;
  /**
   * Stores a game's next revision, and for a class's game that its pupil was seen. False when the stored game is not
   * the one that this follows, the player is no longer in this generation, or they have too many games.
   */
  save(saved: SavedGame, now: number, generation: number): Promise<boolean>;
  /** A player's games, the last touched first. */
  ofPlayer(player: string): Promise<GameSummary[]>;
  /** How many games a player has that have not expired. */
  countOf(player: string): Promise<number>;
  /** Expires a batch of games untouched since before a day, keeping only the results of wins. False when none is left. */
  expire(beforeDay: number): Promise<boolean>;
  /** Counts the games untouched since before a day as touched today. */
  renewUntouched(beforeDay: number, today: number): Promise<void>;
}

/** Few enough that a batch does not hold up moves. */
const EXPIRED_AT_ONCE = 200;
const CACHE_BYTES = 8_000_000;

/** The columns that make a `GameSummary`, for a select. */
export function summaryColumns({ games }: Tables): Pick<Tables["games"], keyof GameSummary> {
  const { id, start, track, context, pupil, slot, places, moves, steps, won, helped, firstAttempt } = games;
  const { elapsedMs, actedAt, untimed, effort, restarts } = games;
  const result = { won, helped, firstAttempt, elapsedMs, actedAt, untimed, effort, restarts };
  return { id, start, track, context, pupil, slot, places, moves, steps, ...result };
}

export function gameStore(database: Database): GameStore {
  const { db, commit, tables } = database;
  const { games } = tables;
  const { id, won } = games;
  const summary = summaryColumns(tables);
  const { insert, update, markPupil } = gameWrites(database);
  const byId = db
    .select()
    .from(games)
    .where(eq(id, sql.placeholder("id")))
    .prepare("game");

  const lastSaved = new LRUCache<string, SavedGame>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ game: { position, abandoned } }) =>
      2000 +
      150 * position.board.pieces.length +
      position.done.length +
      position.undone.length +
      (abandoned?.done.length ?? 0),
  });

  return {
    async find(id, expected) {
      const cached = lastSaved.get(id);
      if (cached && cached.rev === expected?.rev && cached.player === expected.player) return cached;
      const [row] = await byId.execute({ id });
      return row && row.touchedDay !== null ? fromRow(row) : undefined;
    },

    async save(saved, now, generation) {
      const row = toRow({ ...saved, writeId: randomInt(1, 2 ** 31) }, now);
      const statement = saved.rev === 1 ? insert : row.touchedDay === saved.touchedDay ? update.sameDay : update.newDay;
      const values = { ...row, generation, previousRev: saved.rev - 1, previousWriteId: saved.writeId };
      const written = await commit({ statement, values }, ...(row.pupil ? [{ statement: markPupil, values }] : []));
      lastSaved.set(saved.id, written ? { ...saved, touchedDay: row.touchedDay, writeId: row.writeId } : undefined);
      return written;
    },

    async countOf(player) {
      const [row] = await db
        .select({ kept: count(games.touchedDay) })
        .from(games)
        .where(eq(games.player, player));
      return row.kept;
    },

    async expire(beforeDay) {
      const old = lt(games.touchedDay, beforeDay);
      const batch = (await db.select({ id }).from(games).where(old).limit(EXPIRED_AT_ONCE)).map((row) => row.id);
      // The age is checked again, since a player may have resumed a game after the select.
      const due = and(inArray(id, batch), old);
      await db.delete(games).where(and(due, eq(won, false)));
      await db.update(games).set(RESULT_ONLY).where(due);
      return batch.length === EXPIRED_AT_ONCE;
    },

    async renewUntouched(beforeDay, today) {
      await db.update(games).set({ touchedDay: today }).where(lt(games.touchedDay, beforeDay));
    },

    async ofPlayer(player) {
      return await db.select(summary).from(games).where(eq(games.player, player)).orderBy(desc(games.touchedAt));
    },
  };
}
