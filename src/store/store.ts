import { type ClassStore, classStore } from "./classes.ts";
import type { Database } from "./database.ts";
import { type GameStore, gameStore } from "./games.ts";

export interface Store extends Pick<Database, "ping" | "close"> {
  games: GameStore;
  classes: ClassStore;
}

export function createStore(database: Database): Store {
  return { games: gameStore(database), classes: classStore(database), ping: database.ping, close: database.close };
}
