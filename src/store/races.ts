import { and, desc, eq, gt, inArray, lte, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { signalTime } from "../play/clock.ts";
import { writeOccasion } from "../play/occasion.ts";
import { type RaceState, stateOf } from "../racing/heat.ts";
import { currentRound, MOST_CLASS_RACES, type Race, type Racer, type Run } from "../racing/race.ts";
import { changedRows, type Database, type Tables } from "./database.ts";
import { boardOf } from "./game-rows.ts";
import { addNames, nameOf } from "./names.ts";
import { readDetails, readRounds } from "./stored-json.ts";

/** An expired race is never found, whether or not it has been swept away yet. */
export interface RaceStore {
  /** False if the code is taken. */
  create(race: Race): Promise<boolean>;
  find(code: string, now: number): Promise<Race | undefined>;
  /** As `find`, but another instance's change may take a moment to show. For polls and moves. */
  recent(code: string, now: number): Promise<Race | undefined>;
  /** The newest first. */
  ofClass(classId: string, now: number, most?: number): Promise<Race[]>;
  /** Makes other transactions that lock this race wait until this one ends. Gives the race as it now stands. */
  lock(code: string, now: number): Promise<RaceState | undefined>;
  hasRacer(player: string): Promise<boolean>;
  /**
   * The racers in the order in which they joined, and their games in one round. Who has joined and who has finished are
   * true to this version of the race. The others' progress may be a moment old.
   */
  field(race: Race, round: number, now: number): Promise<{ racers: Racer[]; runs: Run[] }>;
  /** Raises the race's version even with no changes, so that every instance reads the racers and their games again. */
  change(code: string, changes: Partial<Pick<Race, "rounds" | "host" | "rematch">>): Promise<void>;
  addRacer(code: string, added: Racer): Promise<void>;
  setExtraTime(code: string, racer: string, extraMs: number): Promise<void>;
  removeRacer(code: string, racer: string): Promise<void>;
  expire(now: number): Promise<void>;
}

/** Hundreds of racers poll every second, so the result of one query is shared among them for this long. */
const SHARED_MS = 400;
const MOST_SHARED = 200;

function sharedReadings<T>(): {
  read(key: string, now: number, load: () => Promise<T>): Promise<T>;
  drop(key: string): void;
} {
  const readings = new LRUCache<string, { at: number; value: Promise<T> }>({ max: MOST_SHARED });
  return {
    read(key, now, load) {
      const kept = readings.get(key);
      if (kept && Math.abs(now - kept.at) < SHARED_MS) return kept.value;
      const value = load();
      readings.set(key, { at: now, value });
      return value;
    },
    drop: (key) => void readings.delete(key),
  };
}

function fromRow({ byTime, rounds, ...rest }: Tables["races"]["$inferSelect"]): Race {
  return { ...rest, by: byTime ? "time" : "moves", rounds: readRounds(rounds) };
}

/** Raises the version of every race that one of these racers is in, so that each instance reads it afresh. */
export async function touchRaces({ db, tables: { races, racers } }: Database, which: SQL): Promise<void> {
  await db
    .update(races)
    .set({ version: sql`${races.version} + 1` })
    .where(inArray(races.code, db.select({ code: racers.race }).from(racers).where(which)));
}

export function raceStore(database: Database): RaceStore {
  const { db, transaction, scrub, tables } = database;
  const { races, racers, games, pupils } = tables;
  const recent = sharedReadings<Race | undefined>();
  const fields = sharedReadings<{ racers: Racer[]; runs: Run[] }>();

  async function load(code: string, now: number): Promise<Race | undefined> {
    const [row] = await db
      .select()
      .from(races)
      .where(and(eq(races.code, code), gt(races.expiresAt, now)));
    return row && fromRow(row);
  }

  const change: RaceStore["change"] = async (code, { rounds, ...changes }) => {
    await db
      .update(races)
      .set({ ...changes, rounds: rounds && JSON.stringify(rounds), version: sql`${races.version} + 1` })
      .where(eq(races.code, code));
    recent.drop(code);
  };

  async function racersOf(code: string): Promise<Racer[]> {
    const { id, player, pupil, extraMs, joinedAt } = racers;
    // In a class's race, a racer goes by their name in the class.
    const name = nameOf(tables, sql`coalesce(${pupil}, ${id})`);
    return await db
      .select({ id, player, holder: pupils.holder, pupil, name, extraMs, joinedAt })
      .from(racers)
      .leftJoin(pupils, eq(pupils.id, pupil))
      .where(eq(racers.race, code))
      .orderBy(joinedAt, id);
  }

  async function runsOf({ code }: Race, round: number): Promise<Run[]> {
    if (round < 0) return [];
    const { id: game, racer, won, helped, elapsedMs, actedAt, start, places, moves, steps, details } = games;
    const rows = await db
      .select({ game, racer, won, helped, elapsedMs, actedAt, start, places, moves, steps, details })
      .from(games)
      .where(eq(games.occasion, writeOccasion({ kind: "race", code, round })));
    return rows.map(({ start, places, moves, steps, details, actedAt, ...rest }) => {
      const { puzzle, board } = boardOf(start, places);
      return {
        ...rest,
        startedAt: signalTime({ actedAt, elapsedMs: rest.elapsedMs }),
        count: { moves, steps }[puzzle.parUnit],
        progress: puzzle.progress(board).done,
        reached: readDetails(details).reached,
      };
    });
  }

  const theRacer = (code: string, id: string) => and(eq(racers.race, code), eq(racers.id, id));

  return {
    async create({ by, rounds, ...rest }) {
      const row = { ...rest, byTime: by === "time", rounds: JSON.stringify(rounds) };
      recent.drop(row.code);
      return changedRows(await db.insert(races).values(row).onConflictDoNothing()) > 0;
    },
    find(code, now) {
      recent.drop(code);
      return recent.read(code, now, () => load(code, now));
    },
    recent: (code, now) => recent.read(code, now, () => load(code, now)),
    async ofClass(classId, now, most = MOST_CLASS_RACES) {
      const rows = await db
        .select()
        .from(races)
        .where(and(eq(races.classId, classId), gt(races.expiresAt, now)))
        .orderBy(desc(races.expiresAt))
        .limit(most);
      return rows.map(fromRow);
    },
    async lock(code, now) {
      const live = and(eq(races.code, code), gt(races.expiresAt, now));
      const [row] = await db.update(races).set({ version: races.version }).where(live).returning();
      const race = row && fromRow(row);
      // Do not use a shared query here: it may be waiting for the connection that this transaction holds.
      return race && stateOf(race, await racersOf(code), await runsOf(race, currentRound(race)), now);
    },
    hasRacer: async (player) =>
      (await db.select({ id: racers.id }).from(racers).where(eq(racers.player, player)).limit(1)).length > 0,
    field: (race, round, now) =>
      fields.read(`${race.code} ${round} ${race.version}`, now, async () => {
        const [present, runs] = await Promise.all([racersOf(race.code), runsOf(race, round)]);
        return { racers: present, runs };
      }),

    change,

    addRacer: (code, { name, holder: _, ...racer }) =>
      transaction(async () => {
        await db.insert(racers).values({ ...racer, race: code });
        if (racer.pupil === null) await addNames(database, [{ id: racer.id, name }]);
        await change(code, {});
      }),
    setExtraTime: (code, id, extraMs) =>
      transaction(async () => {
        await db.update(racers).set({ extraMs }).where(theRacer(code, id));
        await change(code, {});
      }),
    removeRacer: (code, id) =>
      transaction(async () => {
        await db.delete(racers).where(theRacer(code, id));
        await change(code, {});
        scrub();
      }),
    expire: (now) =>
      transaction(async () => {
        await db.delete(races).where(lte(races.expiresAt, now));
        scrub();
      }),
  };
}
