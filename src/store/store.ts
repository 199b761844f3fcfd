import { type ActivityStore, activityStore } from "./activity.ts";
import { type ClassStore, classStore } from "./classes.ts";
import { type DailyStore, dailyStore } from "./daily.ts";
import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";
import { type GameStore, gameStore } from "./games.ts";
import { guard, guarded } from "./guard.ts";
import { type PlayerStore, playerStore } from "./players.ts";
import { type PupilStore, pupilStore } from "./pupils.ts";
import { type RaceStore, raceStore } from "./races.ts";
import { type SetStore, setStore } from "./sets.ts";
import { type SweepStore, sweepStore } from "./sweeps.ts";

/** Every method rejects with StoreUnavailable when the database fails or does not answer, and only then. */
export interface Store extends Pick<Database, "ping" | "close"> {
  /**
   * Commits every change that `work` makes through this store, or none if it throws. Others may be waiting meanwhile,
   * so `work` should await nothing but the store, and should make its writes one after another.
   */
  transaction<T>(work: () => Promise<T>): Promise<T>;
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
  let failedSave: { error: StoreUnavailable; at: number } | undefined;
  return {
    games: {
      ...games,
      async save(saved, now, actor) {
        try {
          const written = await games.save(saved, now, actor);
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
    transaction: (work) => guard(database, () => database.transaction(work)),
    async ping() {
      // On a nearly full disk, the ping's small write can succeed while saves fail.
      if (failedSave && performance.now() - failedSave.at < UNHEALTHY_MS) throw failedSave.error;
      await guard(database, database.ping);
    },
    close: database.close,
  };
}
