import { and, desc, eq, gt, type SQL, sql } from "drizzle-orm";
import type { Pupil, Seat } from "../classroom/class.ts";
import { classColumns } from "./classes.ts";
import { changedRows, type Database, type Tables } from "./database.ts";
import { detachWins } from "./detach-wins.ts";
import { addNames, nameOf } from "./names.ts";

/** `joinKey` stands for the request that took the name, so that the same request sent again is not turned away. */
export type StoredPupil = Pupil & { joinKey: string | null };

export interface PupilStore {
  ofClass(classId: string): Promise<StoredPupil[]>;
  /** The class used last comes first. */
  seats(by: "id" | "player", value: string, now: number): Promise<Seat[]>;
  add(classId: string, added: StoredPupil[]): Promise<void>;
  /** Takes a released name. False if it is not released, or another request got there first. */
  claim(id: string, joinKey: string | null): Promise<boolean>;
  /** Releases one name, or with no id every name in the class. */
  release(classId: string, id?: string): Promise<void>;
  /** Takes the pupil's class games too. A win's points stay with the player. */
  remove(id: string): Promise<void>;
}

/** The columns that make a `Pupil`, for a select. */
export function pupilColumns(
  tables: Tables,
): Pick<Tables["pupils"], Exclude<keyof Pupil, "name">> & { name: SQL<string> } {
  const { id, player, released, position, joinedAt } = tables.pupils;
  return { id, name: nameOf(tables, id), player, released, position, joinedAt };
}

export function pupilStore(database: Database): PupilStore {
  const { db, transaction, scrub, tables } = database;
  const { classes, pupils, games } = tables;
  const changed = { changes: sql`${pupils.changes} + 1` };
  // A class game asks for its seat at every move, so these are built once.
  const seatsBy = (column: "id" | "player") =>
    db
      .select({ pupil: pupilColumns(tables), class: classColumns(tables) })
      .from(pupils)
      .innerJoin(classes, eq(pupils.classId, classes.id))
      .where(and(eq(pupils[column], sql.placeholder("value")), gt(classes.expiresAt, sql.placeholder("now"))))
      .orderBy(desc(classes.expiresAt))
      .prepare(`seats_by_${column}`);
  const seats = { id: seatsBy("id"), player: seatsBy("player") };

  return {
    async ofClass(classId) {
      const columns = { ...pupilColumns(tables), joinKey: pupils.joinKey };
      return await db.select(columns).from(pupils).where(eq(pupils.classId, classId));
    },
    seats: async (by, value, now) => await seats[by].execute({ value, now }),

    async add(classId, added) {
      if (added.length === 0) return;
      await transaction(async () => {
        await db.insert(pupils).values(added.map(({ name: _, ...pupil }) => ({ ...pupil, classId, ...NO_TOTALS })));
        await addNames(database, added);
      });
    },
    async claim(id, joinKey) {
      const free = and(eq(pupils.id, id), eq(pupils.released, true));
      return (
        changedRows(
          await db
            .update(pupils)
            .set({ released: false, joinKey, ...changed })
            .where(free),
        ) > 0
      );
    },
    async release(classId, id) {
      const which = and(eq(pupils.classId, classId), id === undefined ? undefined : eq(pupils.id, id));
      await db
        .update(pupils)
        .set({ released: true, joinKey: null, ...changed })
        .where(which);
    },
    remove: (id) =>
      transaction(async () => {
        await detachWins(database, eq(games.pupil, id));
        await db.delete(pupils).where(eq(pupils.id, id));
        scrub();
      }),
  };
}

const NO_TOTALS = { solved: 0, helped: 0, overPar: 0, solvedMs: 0 };
