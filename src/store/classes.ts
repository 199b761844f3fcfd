import { and, eq, gt, inArray, lte, sql } from "drizzle-orm";
import type { Class } from "../classroom/class.ts";
import { changedRows, type Database, type Tables } from "./database.ts";
import { detachWins } from "./detach-wins.ts";

/** An expired class is never found, whether or not it has been swept away yet. */
export interface ClassStore {
  /** Reserves the slots of its first set. False if the id or the code is taken. */
  create(created: Class, slots?: number): Promise<boolean>;
  find(by: "id" | "code", value: string, now: number): Promise<Class | undefined>;
  /** Counts as a new version, even with no changes. */
  change(id: string, changes: Partial<Pick<Class, "hints" | "ranking" | "byTime" | "locked">>): Promise<void>;
  renew(id: string, expiresAt: number): Promise<void>;
  /** Renews every class that had expired by `time`. */
  renewExpired(time: number, expiresAt: number): Promise<void>;
  /** Takes its sets, its pupils and their games with it. A win's points stay with the player. */
  remove(id: string): Promise<void>;
  /** Removes one expired class. False when there was none. */
  expire(now: number): Promise<boolean>;
}

/** The columns that make a `Class`, for a select. */
export function classColumns({ classes }: Tables): Pick<Tables["classes"], keyof Class> {
  const { id, code, title, hints, ranking, byTime, locked, expiresAt, version } = classes;
  return { id, code, title, hints, ranking, byTime, locked, expiresAt, version };
}

export function classStore(database: Database): ClassStore {
  const { db, scrub, tables } = database;
  const { classes, pupils, games } = tables;

  async function remove(id: string): Promise<void> {
    await detachWins(
      database,
      inArray(games.pupil, db.select({ id: pupils.id }).from(pupils).where(eq(pupils.classId, id))),
    );
    await db.delete(classes).where(eq(classes.id, id));
    await scrub();
  }

  return {
    async create(created, slots = 0) {
      return (
        changedRows(
          await db
            .insert(classes)
            .values({ ...created, nextSlot: slots })
            .onConflictDoNothing(),
        ) > 0
      );
    },
    async find(by, value, now) {
      const [row] = await db
        .select(classColumns(tables))
        .from(classes)
        .where(and(eq(classes[by], value), gt(classes.expiresAt, now)));
      return row;
    },
    async change(id, changes) {
      await db
        .update(classes)
        .set({ ...changes, version: sql`${classes.version} + 1` })
        .where(eq(classes.id, id));
    },
    async renew(id, expiresAt) {
      await db.update(classes).set({ expiresAt }).where(eq(classes.id, id));
    },
    async renewExpired(time, expiresAt) {
      await db.update(classes).set({ expiresAt }).where(lte(classes.expiresAt, time));
    },
    remove,
    async expire(now) {
      const [due] = await db.select({ id: classes.id }).from(classes).where(lte(classes.expiresAt, now)).limit(1);
      if (due) await remove(due.id);
      return !!due;
    },
  };
}
