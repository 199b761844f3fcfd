import { desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { signalTime } from "../play/clock.ts";
import { writeOccasion } from "../play/occasion.ts";
import { type RaceState, stateOf } from "../racing/heat.ts";
import { currentRound, type Race, type Racer, type Run, type Team } from "../racing/race.ts";
import { numberTeams } from "../racing/teams.ts";
import type { Database, Tables } from "./database.ts";
import { boardOf } from "./game-rows.ts";
import { nameOf } from "./names.ts";
import { readDetails, readRounds } from "./stored-json.ts";

// Every racer polls once a second, and a metered database charges for each statement. So each process keeps its last
// reading of a race, and all requests share it for a second. Renewing it takes one statement, which gives the race's
// version and the current round's games. Only when the version has changed are the race and its racers read again.

const SHARED_MS = 1000;
const MOST_KEPT = 200;

interface Reading {
  race: Race;
  teams: Team[];
  everyone: Racer[];
  runs: Run[];
}

export interface RaceReadings {
  /** With `exact`, every join, start and finish so far is included. Otherwise the state may be a second old. */
  state(code: string, now: number, options: { exact: boolean }): Promise<RaceState | undefined>;
  /** The state of a race whose row is at hand, read from the database and shared with nobody. */
  unshared(race: Race, now: number): Promise<RaceState>;
  runs(code: string, round: number): Promise<Run[]>;
  forget(code: string): void;
}

type RaceRow = Tables["races"]["$inferSelect"] & { title: string | null };

/** The columns that `raceFromRow` needs, for a select. */
export function raceColumns(tables: Tables): Tables["races"]["_"]["columns"] & { title: SQL<string | null> } {
  return { ...getTableColumns(tables.races), title: nameOf(tables, tables.races.code) };
}

export function raceFromRow({ title, byTime, rounds, formKey: _, ...rest }: RaceRow): Race {
  return { ...rest, title: title ?? "", by: byTime ? "time" : "moves", rounds: readRounds(rounds) };
}

export function raceReadings({ db, tables }: Database): RaceReadings {
  const { races, racers, games, pupils, teams } = tables;
  const kept = new LRUCache<string, { at: number; reading: Promise<Reading | undefined> }>({ max: MOST_KEPT });

  async function teamsOf({ code, classId }: Race): Promise<Team[]> {
    if (classId === null) return [];
    const rows = await db
      .select({ id: teams.id, classId: teams.classId, title: nameOf(tables, teams.classId) })
      .from(teams)
      .where(eq(teams.race, code))
      .orderBy(desc(eq(teams.classId, classId)), teams.enteredAt, teams.id);
    return numberTeams(rows);
  }

  async function racersOf(code: string, entered: Team[]): Promise<Racer[]> {
    const { id, player, pupil, extraMs, joinedAt, removedFrom, open } = racers;
    // In a class's race, a racer goes by their name in the class.
    const name = nameOf(tables, sql`coalesce(${pupil}, ${id})`);
    const rows = await db
      .select({
        id,
        player,
        holder: pupils.holder,
        classId: pupils.classId,
        pupil,
        name,
        extraMs,
        joinedAt,
        removedFrom,
        open,
      })
      .from(racers)
      .leftJoin(pupils, eq(pupils.id, pupil))
      .where(eq(racers.race, code))
      .orderBy(joinedAt, id);
    return rows.map(({ classId, ...racer }) => ({
      ...racer,
      team: entered.length > 1 ? entered.find((team) => team.classId === classId) : undefined,
    }));
  }

  async function versionAndRuns(code: string, round: number): Promise<{ version?: number; runs: Run[] }> {
    const { id: game, racer, won, helped, elapsedMs, actedAt, start, places, moves, steps, details } = games;
    const run = { game, racer, won, helped, elapsedMs, actedAt, start, places, moves, steps, details };
    const rows = await db
      .select({ version: races.version, run })
      .from(races)
      .leftJoin(games, eq(games.occasion, writeOccasion({ kind: "race", code, round })))
      .where(eq(races.code, code));
    const runs = rows.flatMap(({ run }): Run[] => {
      if (!run) return [];
      const position = boardOf(run.start, run.places);
      const reached = () => readDetails(run.details).reached;
      return [{ ...run, startedAt: signalTime(run), count: run[position.puzzle.parUnit], position, reached }];
    });
    return { version: rows.at(0)?.version, runs };
  }

  async function complete(race: Race): Promise<Reading> {
    const { runs } = await versionAndRuns(race.code, currentRound(race));
    const entered = await teamsOf(race);
    return { race, teams: entered, everyone: await racersOf(race.code, entered), runs };
  }

  async function renew(code: string, last: Promise<Reading | undefined> | undefined): Promise<Reading | undefined> {
    const before = await last?.catch(() => undefined);
    const latest = before && (await versionAndRuns(code, currentRound(before.race)));
    if (latest && latest.version === before.race.version) return { ...before, runs: latest.runs };
    const [row] = await db.select(raceColumns(tables)).from(races).where(eq(races.code, code));
    return row && (await complete(raceFromRow(row)));
  }

  function shared(code: string, now: number): Promise<Reading | undefined> {
    const last = kept.get(code);
    if (last && Math.abs(now - last.at) < SHARED_MS) return last.reading;
    const reading = renew(code, last?.reading);
    kept.set(code, { at: now, reading });
    return reading;
  }

  async function exactly(code: string, now: number): Promise<Reading | undefined> {
    const [row] = await db.select({ version: races.version }).from(races).where(eq(races.code, code));
    const reading = row && (await shared(code, now));
    if (!row || (reading && reading.race.version >= row.version)) return reading;
    kept.delete(code);
    return await shared(code, now);
  }

  const stateFrom = (reading: Reading, now: number) => stateOf(reading, reading.runs, now);
  return {
    async state(code, now, { exact }) {
      const reading = await (exact ? exactly : shared)(code, now);
      return reading && reading.race.expiresAt > now ? stateFrom(reading, now) : undefined;
    },
    unshared: async (race, now) => stateFrom(await complete(race), now),
    runs: async (code, round) => (await versionAndRuns(code, round)).runs,
    forget: (code) => void kept.delete(code),
  };
}
