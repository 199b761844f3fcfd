import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { MIGRATIONS } from "../paths.ts";
import type { Database } from "./database.ts";
import * as tables from "./sqlite-schema.ts";

export function openSqlite(file: string): Database {
  const client = new Sqlite(file);
  client.pragma("journal_mode = WAL");
  // Every commit reaches the operating system, so it outlives the process; only checkpoints wait for the disk.
  client.pragma("synchronous = NORMAL");
  client.pragma("foreign_keys = ON");
  const db = drizzle(client);
  migrate(db, { migrationsFolder: join(MIGRATIONS, "sqlite") });
  return {
    db,
    tables,
    async ping() {
      client.prepare("select 1 from games limit 1").get();
    },
    async close() {
      client.close();
    },
  };
}
