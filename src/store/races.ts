import { and, desc, eq, gt, isNull, lte, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { nameKey } from "../classroom/names.ts";
import { writeContext } from "../play/context.ts";
import { type Race, type Racer, type Round, type Run, roundId } from "../racing/race.ts";
import { changedRows, type Database, type Tables } from "./database.ts";
import { boardOf } from "./game-rows.ts";
import { readRounds, readTimes } from "./stored-json.ts";

/** An expired race is never found, whether or not it has been swept away yet. */
export interface RaceStore {
  /** False if the code is taken. */
  create(race: Race): Promise<boolean>;
  find(code: string, now: number): Promise<Race | undefined>;
  /** As `find`, but another instance's change may take a moment to show. For polls and moves. */
  recent(code: string, now: number): Promise<Race | undefined>;
  /** The newest first. */
  ofClass(classId: string, now: number, most: number): Promise<Race[]>;
  /** In the order in which they joined. */
  racers(code: string): Promise<Racer[]>;
  hasRacer(player: string): Promise<boolean>;
  /** The racers, and a round's games: true to this version of the race, but progress may be a moment old. */
  field(race: Race, round: number, now: number): Promise<{ racers: Racer[]; runs: Run[] }>;
  /** False if the rounds have changed since `race` was read. */
  setRounds(race: Race, rounds: Round[]): Promise<boolean>;
  setHost(code: string, host: string): Promise<void>;
  /** False if it has one already. */
  setRematch(code: string, rematch: string): Promise<boolean>;
  /** Leaves out any whose name or place is taken. */
  addRacers(code: string, added: Racer[]): Promise<void>;
  setExtraTime(code: string, racer: string, extraMs: number): Promise<void>;
  removeRacer(code: string, racer: string): Promise<void>;
  /** Counts a new version, so that every instance reads the field afresh. */
  touch(code: string): Promise<void>;
  expire(now: number): Promise<void>;
}

/** Hundreds of racers ask every second, and share one reading for this long. */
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

/** With its keys in a fixed order, since `setRounds` compares the text. */
function writeRounds(rounds: readonly Round[]): string {
  return JSON.stringify(rounds, ["board", "name", "fresh", "startsAt", "endedAt"] satisfies (keyof Round)[]);
}

export function raceStore({ db, scrub, tables: { races, racers, games } }: Database): RaceStore {
  const recent = sharedReadings<Race | undefined>();
  const fields = sharedReadings<{ racers: Racer[]; runs: Run[] }>();

  async function load(code: string, now: number): Promise<Race | undefined> {
    const [row] = await db
      .select()
      .from(races)
      .where(and(eq(races.code, code), gt(races.expiresAt, now)));
    return row && fromRow(row);
  }

  async function change(code: string, changes: Partial<Tables["races"]["$inferInsert"]>, only?: SQL): Promise<boolean> {
    const result = await db
      .update(races)
      .set({ ...changes, version: sql`${races.version} + 1` })
      .where(and(eq(races.code, code), only));
    recent.drop(code);
    return changedRows(result) > 0;
  }

  async function racersOf(code: string): Promise<Racer[]> {
    const { id, player, pupil, name, place, extraMs, joinedAt } = racers;
    return await db
      .select({ id, player, pupil, name, place, extraMs, joinedAt })
      .from(racers)
      .where(eq(racers.race, code))
      .orderBy(joinedAt, id);
  }

  async function runsOf(race: Race, round: number): Promise<Run[]> {
    if (round < 0) return [];
    const { id: game, player, startedAt, won, helped, elapsedMs, start, places, moves, steps, reached } = games;
    const rows = await db
      .select({ game, player, startedAt, won, helped, elapsedMs, start, places, moves, steps, reached })
      .from(games)
      .where(eq(games.context, writeContext({ kind: "race", id: roundId(race, round) })));
    return rows.map(({ start, places, moves, steps, reached, startedAt, ...rest }) => {
      const { puzzle, board } = boardOf(start, places);
      return {
        ...rest,
        startedAt: startedAt ?? 0,
        count: { moves, steps }[puzzle.parUnit],
        progress: puzzle.progress(board).done,
        reached: readTimes(reached ?? "[]"),
      };
    });
  }

  const theRacer = (code: string, id: string) => and(eq(racers.race, code), eq(racers.id, id));

  return {
    async create({ by, rounds, ...rest }) {
      const row = { ...rest, byTime: by === "time", rounds: writeRounds(rounds) };
      recent.drop(row.code);
      return changedRows(await db.insert(races).values(row).onConflictDoNothing()) > 0;
    },
    find(code, now) {
      recent.drop(code);
      return recent.read(code, now, () => load(code, now));
    },
    recent: (code, now) => recent.read(code, now, () => load(code, now)),
    async ofClass(classId, now, most) {
      const rows = await db
        .select()
        .from(races)
        .where(and(eq(races.classId, classId), gt(races.expiresAt, now)))
        .orderBy(desc(races.expiresAt))
        .limit(most);
      return rows.map(fromRow);
    },
    racers: racersOf,
    hasRacer: async (player) =>
      (await db.select({ id: racers.id }).from(racers).where(eq(racers.player, player)).limit(1)).length > 0,
    field: (race, round, now) =>
      fields.read(`${roundId(race, round)} ${race.version}`, now, async () => {
        const [present, runs] = await Promise.all([racersOf(race.code), runsOf(race, round)]);
        return { racers: present, runs };
      }),

    setRounds: (race, rounds) =>
      change(race.code, { rounds: writeRounds(rounds) }, eq(races.rounds, writeRounds(race.rounds))),
    setHost: async (code, host) => void (await change(code, { host })),
    setRematch: (code, rematch) => change(code, { rematch }, isNull(races.rematch)),
    touch: async (code) => void (await change(code, {})),

    async addRacers(code, added) {
      const rows = added.map((racer) => ({ ...racer, race: code, nameKey: nameKey(racer.name) }));
      await db.insert(racers).values(rows).onConflictDoNothing();
      await change(code, {});
    },
    async setExtraTime(code, id, extraMs) {
      await db.update(racers).set({ extraMs }).where(theRacer(code, id));
      await change(code, {});
    },
    async removeRacer(code, id) {
      await db.delete(racers).where(theRacer(code, id));
      await change(code, {});
      await scrub();
    },
    async expire(now) {
      await db.delete(races).where(lte(races.expiresAt, now));
    },
  };
}
