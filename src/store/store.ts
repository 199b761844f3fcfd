import { type ClassStore, classStore } from "./classes.ts";
import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";
import { type GameStore, gameStore } from "./games.ts";

/** Every method rejects with StoreUnavailable when the database fails or does not answer. */
export interface Store extends Pick<Database, "ping" | "close"> {
  games: GameStore;
  classes: ClassStore;
}

const PATIENCE_MS = 5000;
/** A failed save marks the store as unwell for this long, or until one succeeds. */
const UNWELL_MS = 5000;

type Guard = <Args extends unknown[], T>(query: (...args: Args) => Promise<T>) => (...args: Args) => Promise<T>;

/** Only a database across a network can fail to answer at all, so only that one pays for a timer. */
const guardFor =
  ({ remote }: Database): Guard =>
  (query) =>
  (...args) =>
    new Promise((resolve, reject) => {
      const fail = (error: unknown) => reject(new StoreUnavailable(error));
      const timer = remote ? setTimeout(fail, PATIENCE_MS, { code: "TIMEOUT" }) : undefined;
      query(...args)
        .then(resolve, fail)
        .then(() => clearTimeout(timer));
    });

export function createStore(database: Database): Store {
  const guard = guardFor(database);
  const guardAll = <T extends object>(queries: T) =>
    Object.fromEntries(Object.entries(queries).map(([name, query]) => [name, guard(query)])) as T;
  const games = guardAll(gameStore(database));
  const ping = guard(database.ping);
  let failure: { error: unknown; at: number } | undefined;
  return {
    games: {
      ...games,
      async save(saved, now) {
        try {
          const written = await games.save(saved, now);
          failure = undefined;
          return written;
        } catch (error) {
          failure = { error, at: performance.now() };
          throw error;
        }
      },
    },
    classes: guardAll(classStore(database)),
    async ping() {
      // A nearly full disk can take the probe and still refuse a game.
      if (failure && performance.now() - failure.at < UNWELL_MS) throw failure.error;
      await ping();
    },
    close: database.close,
  };
}
