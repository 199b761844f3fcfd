import { and, eq, inArray, lt, notExists, or, sql } from "drizzle-orm";
import type { LostSeat } from "../classroom/class.ts";
import { changedRows, type Database } from "./database.ts";
import { touchRaces } from "./races.ts";

/** A player has a row only once they have a code. Until then they are just an id in a cookie and on their games. */
export interface PlayerRecord {
  id: string;
  /** Counts the codes replaced. A cookie from an earlier generation is signed out. */
  generation: number;
  /** Whether they have asked for their code or used it. A pupil's code exists before that, for their card. */
  knowsCode: boolean;
  /** Stands for the browser that last replaced the code. */
  replacedBy: string | null;
  /** What became of the last seat that this player's card was for, if it has gone. */
  lostSeat: LostSeat | null;
}

export interface PlayerStore {
  find(id: string): Promise<PlayerRecord | undefined>;
  findAll(ids: string[]): Promise<PlayerRecord[]>;
  /** The code of a player who was merged into another leads to that other. */
  findByCode(codeHash: string): Promise<PlayerRecord | undefined>;
  /** Leaves alone any that exist. */
  add(added: { id: string; codeHash: string }[], now: number): Promise<void>;
  markCodeKnown(id: string, now: number): Promise<void>;
  /** Starts the next generation. False if another request already has. */
  replaceCode(
    player: PlayerRecord,
    next: { codeHash: string; replacedBy: string | null; knowsCode: boolean },
    now: number,
  ): Promise<boolean>;
  /** Gives one player's games, own seats, races and code to another, and signs the first out everywhere. */
  merge(from: string, into: string, now: number): Promise<void>;
  /** Deletes a player's games, names and code, and signs them out everywhere. */
  erase(id: string, now: number): Promise<void>;
  /** Removes players who have no game and no class, and whose row has not changed since `before`. */
  expire(before: number): Promise<void>;
}

export function playerStore(database: Database): PlayerStore {
  const { db, transaction, scrub, tables } = database;
  const { players, pupils, games, classes, races, racers } = tables;
  const record = {
    id: players.id,
    generation: players.generation,
    knowsCode: players.knowsCode,
    replacedBy: players.replacedBy,
    lostSeat: players.lostSeat,
  };
  // Every request asks for this, so it is built once.
  const byId = db
    .select(record)
    .from(players)
    .where(eq(players.id, sql.placeholder("id")))
    .prepare("player");
  const find = async (id: string) => (await byId.execute({ id })).at(0);

  /** The player's row is kept, because it is needed to reject their old cookies. */
  const signOut = (id: string, changes: { mergedInto: string } | { codeHash: null }, now: number) =>
    db
      .insert(players)
      .values({ id, generation: 1, knowsCode: false, touchedAt: now, ...changes })
      .onConflictDoUpdate({
        target: players.id,
        set: { generation: sql`${players.generation} + 1`, knowsCode: false, touchedAt: now, ...changes },
      });
  const voidMergedCodes = (id: string) =>
    db.update(players).set({ codeHash: null, mergedInto: null }).where(eq(players.mergedInto, id));

  return {
    find,
    findAll: async (ids) => await db.select(record).from(players).where(inArray(players.id, ids)),

    async findByCode(codeHash) {
      const [row] = await db.select().from(players).where(eq(players.codeHash, codeHash));
      return row && (await find(row.mergedInto ?? row.id));
    },

    async add(added, now) {
      const rows = added.map((player) => ({ ...player, generation: 0, knowsCode: false, touchedAt: now }));
      if (rows.length) await db.insert(players).values(rows).onConflictDoNothing();
    },

    async markCodeKnown(id, now) {
      await db.update(players).set({ knowsCode: true, touchedAt: now }).where(eq(players.id, id));
    },

    replaceCode: ({ id, generation }, changes, now) =>
      transaction(async () => {
        const next = { generation: generation + 1, ...changes, touchedAt: now };
        const current = and(eq(players.id, id), eq(players.generation, generation));
        if (changedRows(await db.update(players).set(next).where(current)) === 0) return false;
        await voidMergedCodes(id);
        return true;
      }),

    merge: (from, into, now) =>
      transaction(async () => {
        await db.update(games).set({ player: into }).where(eq(games.player, from));
        await db.update(pupils).set({ player: into }).where(eq(pupils.player, from));
        await touchRaces(database, eq(racers.player, from));
        await db.update(racers).set({ player: into }).where(eq(racers.player, from));
        await db.update(races).set({ host: into }).where(eq(races.host, from));
        await db.update(players).set({ mergedInto: into }).where(eq(players.mergedInto, from));
        await signOut(from, { mergedInto: into }, now);
      }),

    erase: (id, now) =>
      transaction(async () => {
        const theirClasses = db.select({ id: pupils.classId }).from(pupils).where(eq(pupils.player, id));
        await db
          .update(classes)
          .set({ version: sql`${classes.version} + 1` })
          .where(inArray(classes.id, theirClasses));
        await db.delete(games).where(eq(games.player, id));
        await touchRaces(database, eq(racers.player, id));
        await db.delete(pupils).where(eq(pupils.player, id));
        await db.delete(racers).where(eq(racers.player, id));
        await voidMergedCodes(id);
        await signOut(id, { codeHash: null }, now);
        scrub();
      }),

    async expire(before) {
      const owns = (table: typeof games | typeof pupils) =>
        db
          .select({ id: table.id })
          .from(table)
          .where(or(eq(table.player, players.id), eq(table.player, players.mergedInto)));
      const holds = db.select({ id: pupils.id }).from(pupils).where(eq(pupils.holder, players.id));
      await db
        .delete(players)
        .where(and(lt(players.touchedAt, before), notExists(owns(games)), notExists(owns(pupils)), notExists(holds)));
    },
  };
}
