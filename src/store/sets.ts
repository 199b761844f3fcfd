import { and, eq, inArray, sql } from "drizzle-orm";
import type { PuzzleSet } from "../classroom/sets.ts";
import type { Database } from "./database.ts";
import { deleteClassGames } from "./leaving-class.ts";
import { readClassPuzzles } from "./stored-json.ts";

export interface SetStore {
  /** The oldest first. */
  ofClass(classId: string): Promise<PuzzleSet[]>;
  /** Reserves this many puzzle numbers for good, and gives the first slot. */
  takeSlots(classId: string, count: number): Promise<number>;
  add(classId: string, added: PuzzleSet): Promise<void>;
  change(id: string, changes: Partial<Omit<PuzzleSet, "id">>): Promise<void>;
  /** Gives a set the place that one beginning at this slot would have. */
  moveTo(id: string, slot: number): Promise<void>;
  remove(id: string): Promise<void>;
  /** Deletes the class's games of these puzzles. A win's points stay with the player. */
  dropGames(classId: string, slots: number[]): Promise<void>;
}

export function setStore(database: Database): SetStore {
  const { db, tables } = database;
  const { classes, sets, pupils, games } = tables;
  return {
    async ofClass(classId) {
      const rows = await db.select().from(sets).where(eq(sets.classId, classId)).orderBy(sets.position);
      return rows.map(({ id, title, hidden, puzzles }) => ({ id, title, hidden, puzzles: readClassPuzzles(puzzles) }));
    },
    async takeSlots(classId, count) {
      const [row] = await db
        .update(classes)
        .set({ nextSlot: sql`${classes.nextSlot} + ${count}` })
        .where(eq(classes.id, classId))
        .returning({ nextSlot: classes.nextSlot });
      return row.nextSlot - count;
    },
    async add(classId, added) {
      const row = { ...added, classId, position: added.puzzles[0].slot, puzzles: JSON.stringify(added.puzzles) };
      await db.insert(sets).values(row);
    },
    async change(id, { puzzles, ...changes }) {
      await db
        .update(sets)
        .set({ ...changes, puzzles: puzzles && JSON.stringify(puzzles) })
        .where(eq(sets.id, id));
    },
    async moveTo(id, slot) {
      await db.update(sets).set({ position: slot }).where(eq(sets.id, id));
    },
    async remove(id) {
      await db.delete(sets).where(eq(sets.id, id));
    },
    async dropGames(classId, slots) {
      const inClass = db.select({ id: pupils.id }).from(pupils).where(eq(pupils.classId, classId));
      await deleteClassGames(database, and(inArray(games.pupil, inClass), inArray(games.slot, slots)));
    },
  };
}
