import type { Database } from "./database.ts";
import { type GameStore, gameStore } from "./games.ts";

export interface Store extends Pick<Database, "ping" | "close"> {
  games: GameStore;
}

export function createStore(database: Database): Store {
  return { games: gameStore(database), ping: database.ping, close: database.close };
}
