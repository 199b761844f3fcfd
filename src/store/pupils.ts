import { and, desc, eq, gt, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Pupil, Seat } from "../classroom/class.ts";
import { classColumns } from "./classes.ts";
import type { Database, Tables } from "./database.ts";
import { deleteClassGames, deletePupils } from "./leaving-class.ts";
import { addNames, nameOf, replaceName } from "./names.ts";
import { touchRaces } from "./races.ts";

export interface PupilStore {
  ofClass(classId: string): Promise<Pupil[]>;
  /** One pupil's seat, or all that a player has, by card or by name. The class used last comes first. */
  seats(by: "id" | "player", value: string, now: number): Promise<Seat[]>;
  add(classId: string, added: Pupil[]): Promise<void>;
  /** Says who has the seat by name, and whether the next to type the name gets it. */
  setHolder(id: string, changes: Pick<Pupil, "holder" | "open">): Promise<void>;
  /** Opens every seat in the class to the next who types its name. */
  openAll(classId: string): Promise<void>;
  /** Gives a pupil their number and their line on the roster. */
  enrol(id: string, place: Pick<Pupil, "number" | "position">): Promise<void>;
  rename(id: string, name: string): Promise<void>;
  /** Deletes a pupil's games of these puzzles. A win's points stay with the player. */
  dropGames(id: string, slots: number[]): Promise<void>;
  /** Gives one pupil's games and race results to another, and deletes the first. */
  merge(from: Pupil, into: Pupil): Promise<void>;
  /** Takes the pupil's class games too. A win's points stay with the player. */
  remove(id: string): Promise<void>;
}

/** The columns that make a `Pupil`, for a select. */
export function pupilColumns(
  tables: Tables,
): Pick<Tables["pupils"], Exclude<keyof Pupil, "name">> & { name: SQL<string> } {
  const { id, number, player, holder, open, position, joinedAt } = tables.pupils;
  return { id, name: nameOf(tables, id), number, player, holder, open, position, joinedAt };
}

export function pupilStore(database: Database): PupilStore {
  const { db, transaction, tables } = database;
  const { classes, pupils, games, racers } = tables;
  const value = sql.placeholder("value");
  // A class game asks for its seat at every move, so these are built once.
  const seatsWhere = (name: string, which: SQL | undefined) =>
    db
      .select({ pupil: pupilColumns(tables), class: classColumns(tables) })
      .from(pupils)
      .innerJoin(classes, eq(pupils.classId, classes.id))
      .where(and(which, gt(classes.expiresAt, sql.placeholder("now"))))
      .orderBy(desc(classes.expiresAt))
      .prepare(name);
  const seats = {
    id: seatsWhere("seat", eq(pupils.id, value)),
    player: seatsWhere("seats", or(eq(pupils.player, value), eq(pupils.holder, value))),
  };

  /** A class's races show its pupils too, so they must hear of the change as well as the teacher's table. */
  const change = (which: SQL, changes: Partial<Tables["pupils"]["$inferInsert"]>) =>
    transaction(async () => {
      await db
        .update(pupils)
        .set({ ...changes, changes: sql`${pupils.changes} + 1` })
        .where(which);
      await touchRaces(database, inArray(racers.pupil, db.select({ id: pupils.id }).from(pupils).where(which)));
    });

  return {
    ofClass: async (classId) => await db.select(pupilColumns(tables)).from(pupils).where(eq(pupils.classId, classId)),
    seats: async (by, value, now) => await seats[by].execute({ value, now }),

    async add(classId, added) {
      if (added.length === 0) return;
      await transaction(async () => {
        await db.insert(pupils).values(added.map(({ name: _, ...pupil }) => ({ ...pupil, classId, ...NO_TOTALS })));
        await addNames(database, added);
        await db
          .update(tables.players)
          .set({ lostSeat: null })
          .where(
            inArray(
              tables.players.id,
              added.map(({ player }) => player),
            ),
          );
      });
    },
    setHolder: (id, changes) => change(eq(pupils.id, id), changes),
    openAll: (classId) => change(eq(pupils.classId, classId), { holder: null, open: true }),
    enrol: (id, place) => change(eq(pupils.id, id), place),
    rename: (id, name) =>
      transaction(async () => {
        await replaceName(database, { id, name });
        await change(eq(pupils.id, id), {});
      }),
    dropGames: (id, slots) => deleteClassGames(database, and(eq(games.pupil, id), inArray(games.slot, slots))),
    merge: (from, { id: pupil, player }) =>
      transaction(async () => {
        await db.update(games).set({ pupil, player }).where(eq(games.pupil, from.id));
        await db.update(racers).set({ pupil, player }).where(eq(racers.pupil, from.id));
        await deletePupils(database, eq(pupils.id, from.id), "merged");
        await change(eq(pupils.id, pupil), {});
      }),
    remove: (id) =>
      transaction(async () => {
        await touchRaces(database, eq(racers.pupil, id));
        await deletePupils(database, eq(pupils.id, id), "removed");
      }),
  };
}

const NO_TOTALS = { solved: 0, helped: 0, overPar: 0, untimed: 0, solvedMs: 0 };
