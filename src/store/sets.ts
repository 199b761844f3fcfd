import { eq, sql } from "drizzle-orm";
import type { PuzzleSet } from "../classroom/sets.ts";
import { changedRows, type Database } from "./database.ts";
import { readClassPuzzles } from "./stored-json.ts";

export interface SetStore {
  /** The oldest first. */
  ofClass(classId: string): Promise<PuzzleSet[]>;
  /** Reserves this many puzzle numbers for good, and gives the first slot. */
  takeSlots(classId: string, count: number): Promise<number>;
  /** False if the id or the place is taken. */
  add(classId: string, added: PuzzleSet, place: number): Promise<boolean>;
}

export function setStore({ db, tables: { classes, sets } }: Database): SetStore {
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
    async add(classId, added, place) {
      const row = { ...added, classId, place, position: added.puzzles[0].slot, puzzles: JSON.stringify(added.puzzles) };
      return changedRows(await db.insert(sets).values(row).onConflictDoNothing()) > 0;
    },
  };
}
