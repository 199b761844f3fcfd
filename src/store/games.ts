import { randomInt } from "node:crypto";
import { and, count, eq, inArray, lt, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { GameSummary } from "../play/summary.ts";
import type { Database } from "./database.ts";
import { fromRow, RESULT_ONLY, type SavedGame, toRow } from "./game-rows.ts";
import { gameWrites } from "./game-writes.ts";
import { summariesWhere } from "./summaries.ts";

export interface GameStore {
  /**
   * A caller that is about to save over a revision may name it. If this process wrote that revision,
   * the game comes from memory. That is safe, because `save` fails if the stored game has moved on.
   */
  find(id: string, rev?: number): Promise<SavedGame | undefined>;
  /**
   * Stores a game's next revision. For a class's game it also notes that the pupil was seen. Gives false if the stored
   * game has changed meanwhile, the actor has been signed out, or they have too many games.
   */
  save(saved: SavedGame, now: number, actor: { player: string; generation: number }): Promise<boolean>;
  /** A player's own games, and those of any seat that they hold by name. The last touched comes first. */
  ofPlayer(player: string): Promise<GameSummary[]>;
  /** How many of a player's games are kept whole. */
  countOf(player: string): Promise<number>;
  /** Marks a game as put aside until it is next saved. Its revision stays, so a page that shows it is not made stale. */
  putAside(id: string): Promise<void>;
  /** Keeps only the results of these games. They can no longer be opened. */
  shrink(ids: string[]): Promise<void>;
  remove(ids: string[]): Promise<void>;
  /** Expires a batch of games last touched before a day. Wins keep their results. False when none is left. */
  expire(beforeDay: number): Promise<boolean>;
}

/** Few enough that a batch does not hold up moves. */
const EXPIRED_AT_ONCE = 200;
const CACHE_BYTES = 8_000_000;

export function gameStore(database: Database): GameStore {
  const { db, batch, transaction, tables } = database;
  const { games, pupils } = tables;
  const { id, won } = games;
  const { insert, update, markPupil } = gameWrites(database);
  const byId = db
    .select()
    .from(games)
    .where(eq(id, sql.placeholder("id")))
    .prepare("game");

  const lastSaved = new LRUCache<string, SavedGame>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({
      game: {
        attempt: { position, abandoned },
      },
    }) =>
      2000 +
      150 * position.board.pieces.length +
      position.done.length +
      position.undone.length +
      (abandoned?.done.length ?? 0),
  });

  return {
    async find(id, rev) {
      const cached = lastSaved.get(id);
      if (cached && cached.rev === rev) return cached;
      const [row] = await byId.execute({ id });
      return row && row.touchedDay !== null ? fromRow(row) : undefined;
    },

    async save(saved, now, { player: actor, generation }) {
      const row = toRow({ ...saved, writeId: randomInt(1, 2 ** 31) }, now);
      const statement = saved.rev === 1 ? insert : row.touchedDay === saved.touchedDay ? update.sameDay : update.newDay;
      const values = { ...row, actor, generation, previousRev: saved.rev - 1, previousWriteId: saved.writeId };
      const written = await batch({ statement, values }, ...(row.pupil ? [{ statement: markPupil, values }] : []));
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
      const ids = (await db.select({ id }).from(games).where(old).limit(EXPIRED_AT_ONCE)).map((row) => row.id);
      // The age is checked again, since a player may have resumed a game after the select.
      const due = and(inArray(id, ids), old);
      await transaction(async () => {
        await db.delete(games).where(and(due, eq(won, false)));
        await db.update(games).set(RESULT_ONLY).where(due);
      });
      return ids.length === EXPIRED_AT_ONCE;
    },

    ofPlayer: (player) => {
      // A union lets both engines use an index for each half, which an "or" does not.
      const own = db.select({ id }).from(games).where(eq(games.player, player));
      const held = db
        .select({ id })
        .from(games)
        .innerJoin(pupils, eq(pupils.id, games.pupil))
        .where(eq(pupils.holder, player));
      return summariesWhere(database, inArray(id, own.unionAll(held)));
    },

    async putAside(gameId) {
      await db.update(games).set({ putAside: true }).where(eq(id, gameId));
    },

    async shrink(ids) {
      await db.update(games).set(RESULT_ONLY).where(inArray(id, ids));
    },

    async remove(ids) {
      await db.delete(games).where(inArray(id, ids));
    },
  };
}
