import { and, eq, inArray, sql } from "drizzle-orm";
import type { PuzzleSet } from "../classroom/sets.ts";
import { changedRows, type Database } from "./database.ts";
import { detachWins } from "./detach-wins.ts";
import { readClassPuzzles } from "./stored-json.ts";

export interface SetStore {
  /** The oldest first. */
  ofClass(classId: string): Promise<PuzzleSet[]>;
  /** Reserves this many puzzle numbers for good, and gives the first slot. */
  takeSlots(classId: string, count: number): Promise<number>;
  /** False if the id or the place is taken. */
  add(classId: string, added: PuzzleSet, place: number): Promise<boolean>;
  places(classId: string): Promise<{ id: string; place: number }[]>;
  /** Gives back slots that no set came to hold, unless later ones have been taken. */
  returnSlots(classId: string, first: number, count: number): Promise<void>;
  change(id: string, changes: Partial<Omit<PuzzleSet, "id">>): Promise<void>;
  remove(id: string): Promise<void>;
  /** The slots in which the class's pupils have games. */
  playedSlots(classId: string): Promise<number[]>;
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
    async add(classId, added, place) {
      const row = { ...added, classId, place, position: added.puzzles[0].slot, puzzles: JSON.stringify(added.puzzles) };
      return changedRows(await db.insert(sets).values(row).onConflictDoNothing()) > 0;
    },
    async places(classId) {
      return await db.select({ id: sets.id, place: sets.place }).from(sets).where(eq(sets.classId, classId));
    },
    async returnSlots(classId, first, count) {
      const stillLast = and(eq(classes.id, classId), eq(classes.nextSlot, first + count));
      await db.update(classes).set({ nextSlot: first }).where(stillLast);
    },
    async change(id, { puzzles, ...changes }) {
      await db
        .update(sets)
        .set({ ...changes, puzzles: puzzles && JSON.stringify(puzzles) })
        .where(eq(sets.id, id));
    },
    async remove(id) {
      await db.delete(sets).where(eq(sets.id, id));
    },
    async playedSlots(classId) {
      const rows = await db
        .selectDistinct({ slot: games.slot })
        .from(games)
        .innerJoin(pupils, eq(games.pupil, pupils.id))
        .where(eq(pupils.classId, classId));
      return rows.flatMap(({ slot }) => slot ?? []);
    },
    async dropGames(classId, slots) {
      const inClass = db.select({ id: pupils.id }).from(pupils).where(eq(pupils.classId, classId));
      const which = and(inArray(games.pupil, inClass), inArray(games.slot, slots));
      await detachWins(database, which);
      await db.delete(games).where(which);
    },
  };
}
