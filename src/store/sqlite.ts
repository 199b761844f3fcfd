import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { MIGRATIONS } from "../server/paths.ts";
import type { Database } from "./database.ts";
import * as tables from "./sqlite-schema.ts";
import { sqliteTransactions } from "./sqlite-transactions.ts";

/** The driver waits for a lock on the server's only thread, so it must not wait long. */
const LOCK_WAIT_MS = 200;
const OPENING_TRIES = 5;

export function openSqlite(file: string): Database {
  const client = new Sqlite(file);
  const db = drizzle(client);
  const hasTable = (name: string) => (client.pragma(`table_info(${name})`) as unknown[]).length > 0;
  for (let tries = 1; ; tries++) {
    try {
      client.pragma("journal_mode = WAL");
      client.pragma("secure_delete = ON");
      const hasOldNames = hasTable("pupils") && !hasTable("names");
      // A migration that rebuilds a table drops the old one, which must not delete the rows that refer to it.
      client.pragma("foreign_keys = OFF");
      migrate(db, { migrationsFolder: join(MIGRATIONS, "sqlite") });
      // Earlier versions left stray copies of names in the file.
      if (hasOldNames) client.exec("vacuum; pragma wal_checkpoint(TRUNCATE)");
      break;
    } catch (error) {
      // A server that started with this one may be making the same change; the next try finds it made.
      if (tries === OPENING_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 * tries);
    }
  }
  // Every commit reaches the operating system, so it outlives the process; only checkpoints wait for the disk.
  client.pragma("synchronous = NORMAL");
  client.pragma("temp_store = MEMORY");
  client.pragma("foreign_keys = ON");
  client.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  // Rewriting a header field proves that writes work, and changes no row.
  const probe = () => client.pragma("user_version = 0");
  probe();
  return {
    ...({ db, tables } as unknown as Pick<Database, "db" | "tables">),
    ...sqliteTransactions(client),
    // On a closed connection the driver throws a plain TypeError.
    isDriverError: (error) => error instanceof Sqlite.SqliteError || !client.open,
    ping: async () => void probe(),
    close: async () => void client.close(),
  };
}

/** A consistent copy in one file, even while a server is writing. */
export function copySqlite(file: string, target: string): void {
  const client = new Sqlite(file, { fileMustExist: true });
  try {
    client.prepare("vacuum into ?").run(target);
  } finally {
    client.close();
  }
}
