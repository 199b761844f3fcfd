import type { ActivityStore } from "./activity.ts";
import { activityStore } from "./activity.ts";
import { type ClassStore, classStore } from "./classes.ts";
import type { DailyStore } from "./daily.ts";
import { dailyStore } from "./daily.ts";
import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";
import { type GameStore, gameStore } from "./games.ts";
import { guarded } from "./guard.ts";
import type { PlayerStore } from "./players.ts";
import { playerStore } from "./players.ts";
import type { PupilStore } from "./pupils.ts";
import { pupilStore } from "./pupils.ts";
import type { RaceStore } from "./races.ts";
import { raceStore } from "./races.ts";
import type { SetStore } from "./sets.ts";
import { setStore } from "./sets.ts";
import type { SweepStore } from "./sweeps.ts";
import { sweepStore } from "./sweeps.ts";

/** Every method rejects with StoreUnavailable when the database fails or does not answer, and only then. */
export interface Store extends Pick<Database, "ping" | "scrub" | "close"> {
  games: GameStore;
  players: PlayerStore;
  classes: ClassStore;
  sets: SetStore;
  pupils: PupilStore;
  activity: ActivityStore;
  daily: DailyStore;
  races: RaceStore;
  sweeps: SweepStore;
}

/** After the database fails a save, `ping` fails too for this long, or until a save succeeds. */
const UNHEALTHY_MS = 5000;

export function createStore(database: Database): Store {
  const games = guarded(database, gameStore(database));
  const { ping, scrub } = guarded(database, { ping: database.ping, scrub: database.scrub });
  let failedSave: { error: StoreUnavailable; at: number } | undefined;
  return {
    games: {
      ...games,
      async save(saved, now, generation) {
        try {
          const written = await games.save(saved, now, generation);
          failedSave = undefined;
          return written;
        } catch (error) {
          if (error instanceof StoreUnavailable) failedSave = { error, at: performance.now() };
          throw error;
        }
      },
    },
    players: guarded(database, playerStore(database)),
    classes: guarded(database, classStore(database)),
    sets: guarded(database, setStore(database)),
    pupils: guarded(database, pupilStore(database)),
    activity: guarded(database, activityStore(database)),
    daily: guarded(database, dailyStore(database)),
    races: guarded(database, raceStore(database)),
    sweeps: guarded(database, sweepStore(database)),
    scrub,
    async ping() {
      // On a nearly full disk, the ping's small write can succeed while saves fail.
      if (failedSave && performance.now() - failedSave.at < UNHEALTHY_MS) throw failedSave.error;
      await ping();
    },
    close: database.close,
  };
}
