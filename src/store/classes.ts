import { and, desc, eq, gt, lte, type SQL, sql } from "drizzle-orm";
import type { Class } from "../classroom/class.ts";
import { changedRows, type Database, type Tables } from "./database.ts";
import { deletePupils } from "./leaving-class.ts";
import { addNames, nameOf } from "./names.ts";

/** An expired class is never found, whether or not it has been swept away yet. */
export interface ClassStore {
  /** The id is the digest of the class's first secret. False if it or the code is taken. */
  create(created: Class): Promise<boolean>;
  find(by: "id" | "code" | "secretHash", value: string, now: number): Promise<Class | undefined>;
  /** Those used most lately come first. */
  list(now: number, most: number): Promise<Class[]>;
  /** Makes other transactions that lock this class wait until this one ends. Gives the class as it now is. */
  lock(id: string, now: number): Promise<Class | undefined>;
  /** Counts as a new version, even with no changes. */
  change(
    id: string,
    changes: Partial<Omit<Class, "id" | "code" | "title" | "version"> & { secretHash: string }>,
  ): Promise<void>;
  renew(id: string, expiresAt: number): Promise<void>;
  /** Takes its sets, its pupils and their games with it. A win's points stay with the player. */
  remove(id: string): Promise<void>;
  /** Removes one expired class. False when there was none. */
  expire(now: number): Promise<boolean>;
}

/** The columns that make a `Class`, for a select. */
export function classColumns(
  tables: Tables,
): Pick<Tables["classes"], Exclude<keyof Class, "title">> & { title: SQL<string> } {
  const { id, code, hints, ranking, byTime, locked, pickingUntil, expiresAt, version } = tables.classes;
  return { id, code, title: nameOf(tables, id), hints, ranking, byTime, locked, pickingUntil, expiresAt, version };
}

export function classStore(database: Database): ClassStore {
  const { db, transaction, tables } = database;
  const { classes, pupils } = tables;
  const live = (by: "id" | "code" | "secretHash", value: string, now: number) =>
    and(eq(classes[by], value), gt(classes.expiresAt, now));

  const remove = (id: string) =>
    transaction(async () => {
      await deletePupils(database, eq(pupils.classId, id), "classEnded");
      await db.delete(classes).where(eq(classes.id, id));
    });

  return {
    create: ({ title, ...row }) =>
      transaction(async () => {
        const made =
          changedRows(
            await db
              .insert(classes)
              .values({ ...row, secretHash: row.id })
              .onConflictDoNothing(),
          ) > 0;
        if (made) await addNames(database, [{ id: row.id, name: title }]);
        return made;
      }),
    find: async (by, value, now) =>
      (
        await db
          .select(classColumns(tables))
          .from(classes)
          .where(live(by, value, now))
      ).at(0),
    list: async (now, most) =>
      await db
        .select(classColumns(tables))
        .from(classes)
        .where(gt(classes.expiresAt, now))
        .orderBy(desc(classes.expiresAt), classes.code)
        .limit(most),
    async lock(id, now) {
      // An update that changes nothing takes the row's lock on both engines.
      const unchanged = { version: classes.version };
      const [row] = await db
        .update(classes)
        .set(unchanged)
        .where(live("id", id, now))
        .returning(classColumns(tables));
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
    remove,
    async expire(now) {
      const [due] = await db.select({ id: classes.id }).from(classes).where(lte(classes.expiresAt, now)).limit(1);
      if (due) await remove(due.id);
      return !!due;
    },
  };
}
