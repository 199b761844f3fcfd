import { and, desc, eq, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { RaceState } from "../racing/heat.ts";
import { MOST_CLASS_RACES, type Race, type RacePlan, type Racer, type Team } from "../racing/race.ts";
import { changedRows, type Database } from "./database.ts";
import { addNames, replaceName } from "./names.ts";
import { type RaceReadings, raceColumns, raceFromRow, raceReadings } from "./race-readings.ts";

/** All of a class's open pages poll for a new race, so each process shares one answer among them for this long. */
const NEWEST_SHARED_MS = 2000;
const MOST_CLASSES_KEPT = 1000;

export interface NewestRace {
  classId: string;
  state?: RaceState;
}

/** An expired race is never found, whether or not it has been swept away yet. */
export interface RaceStore extends Pick<RaceReadings, "state" | "runs"> {
  /** False if the code is taken, or a race has been made with this `formKey` already. */
  create(race: Race, formKey: string | null): Promise<boolean>;
  madeWith(formKey: string): Promise<Race | undefined>;
  /** The races that a class holds or is entered in, the newest first. */
  ofClass(classId: string, now: number, most?: number): Promise<Race[]>;
  /** The newest race of the class with this code, as it stood a moment ago. Undefined if there is no such class. */
  newestLately(classCode: string, now: number): Promise<NewestRace | undefined>;
  /** Makes other transactions that lock this race wait until this one ends. Gives the race as it now stands. */
  lock(code: string, now: number): Promise<RaceState | undefined>;
  hasRacer(player: string): Promise<boolean>;
  /** Raises the race's version even with no changes, so that every instance reads the racers and their games again. */
  change(code: string, changes: Partial<Pick<Race, "rounds" | "host" | "rematch">>): Promise<void>;
  /** Replaces all that the race's form sets. */
  correct(code: string, plan: RacePlan): Promise<void>;
  addTeam(code: string, team: Pick<Team, "id" | "classId">, enteredAt: number): Promise<void>;
  /** Takes the class's racers out too. */
  deleteTeam(code: string, team: Team): Promise<void>;
  addRacer(code: string, added: Omit<Racer, "team">): Promise<void>;
  changeRacer(
    code: string,
    racer: string,
    changes: Partial<Pick<Racer, "extraMs" | "removedFrom" | "open">>,
  ): Promise<void>;
  /** Gives a racer, and their games in the race, to another player. */
  handOver(code: string, racer: Racer, player: string): Promise<void>;
  deleteRacer(code: string, racer: string): Promise<void>;
  expire(now: number): Promise<void>;
}

/** Raises the version of every race that one of these racers is in, so that each instance reads it afresh. */
export async function touchRaces({ db, tables: { races, racers } }: Database, which: SQL): Promise<void> {
  await db
    .update(races)
    .set({ version: sql`${races.version} + 1` })
    .where(inArray(races.code, db.select({ code: racers.race }).from(racers).where(which)));
}

function rowOf<R extends Pick<Race, "by" | "rounds">>({ by, rounds, ...rest }: R) {
  return { ...rest, byTime: by === "time", rounds: JSON.stringify(rounds) };
}

export function raceStore(database: Database): RaceStore {
  const { db, transaction, scrub, tables } = database;
  const { races, racers, games, classes, pupils, teams } = tables;
  const { state, runs, unshared, forget } = raceReadings(database);

  const change: RaceStore["change"] = async (code, { rounds, ...changes }) => {
    await db
      .update(races)
      .set({ ...changes, rounds: rounds && JSON.stringify(rounds), version: sql`${races.version} + 1` })
      .where(eq(races.code, code));
    forget(code);
  };
  const changing = (code: string, work: () => Promise<unknown>) =>
    transaction(() => work().then(() => change(code, {})));
  const theRacer = (code: string, id: string) => and(eq(racers.race, code), eq(racers.id, id));

  const newestKept = new LRUCache<string, { at: number; newest: Promise<NewestRace | undefined> }>({
    max: MOST_CLASSES_KEPT,
  });
  async function newestOf(classCode: string, now: number): Promise<NewestRace | undefined> {
    const [row] = await db
      .select({ classId: classes.id, code: teams.race })
      .from(classes)
      .leftJoin(teams, eq(teams.classId, classes.id))
      .where(and(eq(classes.code, classCode), gt(classes.expiresAt, now)))
      .orderBy(desc(teams.enteredAt))
      .limit(1);
    if (!row) return undefined;
    return { classId: row.classId, state: row.code ? await state(row.code, now, { exact: false }) : undefined };
  }

  return {
    state,
    runs,
    change,
    create: ({ title, ...race }, formKey) =>
      transaction(async () => {
        const row = { ...rowOf(race), formKey };
        const made = changedRows(await db.insert(races).values(row).onConflictDoNothing()) > 0;
        if (made && title) await addNames(database, [{ id: race.code, name: title }]);
        return made;
      }),
    correct: (code, { title, ...plan }) =>
      changing(code, async () => {
        await db.update(races).set(rowOf(plan)).where(eq(races.code, code));
        await replaceName(database, { id: code, name: title });
      }),
    madeWith: async (formKey) =>
      (await db.select(raceColumns(tables)).from(races).where(eq(races.formKey, formKey))).map(raceFromRow).at(0),
    async ofClass(classId, now, most = MOST_CLASS_RACES) {
      const rows = await db
        .select(raceColumns(tables))
        .from(teams)
        .innerJoin(races, eq(races.code, teams.race))
        .where(and(eq(teams.classId, classId), gt(races.expiresAt, now)))
        .orderBy(desc(teams.enteredAt))
        .limit(most);
      return rows.map(raceFromRow);
    },
    newestLately(classCode, now) {
      const last = newestKept.get(classCode);
      if (last && Math.abs(now - last.at) < NEWEST_SHARED_MS) return last.newest;
      const newest = newestOf(classCode, now);
      newestKept.set(classCode, { at: now, newest });
      return newest;
    },
    async lock(code, now) {
      const live = and(eq(races.code, code), gt(races.expiresAt, now));
      const [row] = await db.update(races).set({ version: races.version }).where(live).returning(raceColumns(tables));
      // Do not use a shared query here: it may be waiting for the connection that this transaction holds.
      return row && (await unshared(raceFromRow(row), now));
    },
    hasRacer: async (player) =>
      (await db.select({ id: racers.id }).from(racers).where(eq(racers.player, player)).limit(1)).length > 0,

    addTeam: (code, team, enteredAt) =>
      changing(code, async () => db.insert(teams).values({ ...team, race: code, enteredAt })),
    deleteTeam: (code, { id, classId }) =>
      changing(code, async () => {
        const itsPupils = db.select({ id: pupils.id }).from(pupils).where(eq(pupils.classId, classId));
        await db.delete(racers).where(and(eq(racers.race, code), inArray(racers.pupil, itsPupils)));
        await db.delete(teams).where(eq(teams.id, id));
      }),
    addRacer: (code, { name, holder: _, ...racer }) =>
      changing(code, async () => {
        await db.insert(racers).values({ ...racer, race: code });
        if (racer.pupil === null) await addNames(database, [{ id: racer.id, name }]);
      }),
    changeRacer: (code, id, changes) =>
      changing(code, async () => db.update(racers).set(changes).where(theRacer(code, id))),
    handOver: (code, racer, player) =>
      changing(code, async () => {
        await db
          .update(games)
          .set({ player })
          .where(and(eq(games.player, racer.player), eq(games.racer, racer.id)));
        await db.update(racers).set({ player, open: false }).where(theRacer(code, racer.id));
      }),
    deleteRacer: (code, id) =>
      changing(code, async () => {
        await db.delete(racers).where(theRacer(code, id));
        scrub();
      }),
    expire: (now) =>
      transaction(async () => {
        await db.delete(races).where(lte(races.expiresAt, now));
        scrub();
      }),
  };
}
