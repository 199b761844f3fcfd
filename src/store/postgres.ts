import { join } from "node:path";
import { DrizzleQueryError, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { MIGRATIONS } from "../server/paths.ts";
import type { Database } from "./database.ts";
import * as tables from "./postgres-schema.ts";

/** Any number that other programs on the database do not lock. */
const MIGRATION_LOCK = 20_812_081;

export async function openPostgres(url: string): Promise<Database> {
  const client = postgres(url, { max: 10, connect_timeout: 3, idle_timeout: 60, backoff: () => 0.2, onnotice() {} });
  const db = drizzle(client);
  try {
    // Instances that start together take turns. A transaction's lock also works through a connection pooler.
    await client.begin(async (transaction) => {
      await transaction`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
      await migrate(db, { migrationsFolder: join(MIGRATIONS, "postgres") });
    });
  } catch (error) {
    await client.end({ timeout: 0 });
    throw error;
  }
  return {
    db,
    tables,
    remote: true,
    // The server reuses the space by itself, when it vacuums.
    scrub: async () => {},
    commit: async (write) => await write(),
    isDriverError: (error) => error instanceof DrizzleQueryError,
    async ping() {
      await db.execute(sql`select 1 from games limit 1`);
    },
    close: () => client.end({ timeout: 2 }),
  };
}
