import { and, desc, eq, gt, lte, sql } from "drizzle-orm";
import { type Class, nameKey, type Pupil, type Seat } from "../classroom/class.ts";
import { changedRows, type Database, type Tables, UNNAMED } from "./database.ts";
import { readClassPuzzles } from "./stored-json.ts";

/** An expired class is never found, whether or not it has been swept away yet. */
export interface ClassStore {
  /** False if the id or the code is taken. */
  create(created: Class): Promise<boolean>;
  find(by: "id" | "code", value: string, now: number): Promise<Class | undefined>;
  change(id: string, changes: Partial<Pick<Class, "hints" | "ranking" | "locked">>): Promise<void>;
  /** Takes its pupils and their games with it. */
  remove(id: string): Promise<void>;
  /** Removes one expired class. False when there was none. */
  expire(now: number): Promise<boolean>;

  pupils(classId: string): Promise<Pupil[]>;
  /** The newest class first. */
  seats(by: "id" | "player", value: string, now: number): Promise<Seat[]>;
  /** False if the name is taken. */
  addPupil(classId: string, pupil: Pupil): Promise<boolean>;
  /** Gives a released name to a browser. False if another got there first. */
  claim(pupilId: string, player: string): Promise<boolean>;
  /** Takes a name from its browser. */
  vacate(pupilId: string, released: boolean): Promise<void>;
  removePupil(pupilId: string): Promise<void>;
}

function toClass(row: Tables["classes"]["$inferSelect"]): Class {
  return { ...row, puzzles: readClassPuzzles(row.puzzles) };
}

export function classStore({ db, tables: { classes, pupils } }: Database): ClassStore {
  const pupil = { id: pupils.id, name: pupils.name, player: pupils.player, released: pupils.released };
  // Every move in a class game looks up its seat, so these are built once.
  const seatsBy = (column: "id" | "player") =>
    db
      .select({ pupil, class: classes })
      .from(pupils)
      .innerJoin(classes, eq(pupils.classId, classes.id))
      .where(and(eq(pupils[column], sql.placeholder("value")), gt(classes.expiresAt, sql.placeholder("now"))))
      .orderBy(desc(classes.expiresAt))
      .prepare(UNNAMED);
  const seats = { id: seatsBy("id"), player: seatsBy("player") };

  return {
    async create(created) {
      const row = { ...created, puzzles: JSON.stringify(created.puzzles) };
      return changedRows(await db.insert(classes).values(row).onConflictDoNothing()) > 0;
    },
    async find(by, value, now) {
      const [row] = await db
        .select()
        .from(classes)
        .where(and(eq(classes[by], value), gt(classes.expiresAt, now)));
      return row && toClass(row);
    },
    async change(id, changes) {
      await db.update(classes).set(changes).where(eq(classes.id, id));
    },
    async remove(id) {
      await db.delete(classes).where(eq(classes.id, id));
    },

    async expire(now) {
      const [due] = await db.select({ id: classes.id }).from(classes).where(lte(classes.expiresAt, now)).limit(1);
      if (due) await db.delete(classes).where(eq(classes.id, due.id));
      return !!due;
    },

    async pupils(classId) {
      return await db.select(pupil).from(pupils).where(eq(pupils.classId, classId));
    },
    async seats(by, value, now) {
      const rows = await seats[by].execute({ value, now });
      return rows.map((row) => ({ pupil: row.pupil, class: toClass(row.class) }));
    },
    async addPupil(classId, added) {
      const row = { ...added, classId, nameKey: nameKey(added.name) };
      return changedRows(await db.insert(pupils).values(row).onConflictDoNothing()) > 0;
    },
    async claim(pupilId, player) {
      const free = and(eq(pupils.id, pupilId), eq(pupils.released, true));
      return changedRows(await db.update(pupils).set({ player, released: false }).where(free)) > 0;
    },
    async vacate(pupilId, released) {
      await db.update(pupils).set({ player: null, released }).where(eq(pupils.id, pupilId));
    },
    async removePupil(pupilId) {
      await db.delete(pupils).where(eq(pupils.id, pupilId));
    },
  };
}
