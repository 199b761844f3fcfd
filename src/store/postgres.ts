import { join } from "node:path";
import { DrizzleQueryError, fillPlaceholders, sql } from "drizzle-orm";
import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres, { type Sql } from "postgres";
import { MIGRATIONS } from "../server/paths.ts";
import type { Database } from "./database.ts";
import * as tables from "./postgres-schema.ts";

/** Any number that other programs on the database do not lock. */
const MIGRATION_LOCK = 20_812_081;
/** PostgreSQL's type "unknown": the server works out the real one from the query. */
const UNKNOWN_TYPE = 705;
const CLOSING_SECONDS = 2;

export async function openPostgres(url: string, poolSize = 10): Promise<Database> {
  let pool = connect(url, poolSize);
  let connectedAt = performance.now();

  // A pooler in transaction mode cannot keep prepared statements. Without one, the driver spends a round trip asking
  // for the parameters' types, unless each comes with a type.
  const query = (text: string, values: unknown[]) =>
    pool.unsafe(
      text,
      values.map((value) => pool.typed(value === null ? null : String(value), UNKNOWN_TYPE)),
    );
  const db = drizzleOver({ options: pool.options, unsafe: query });

  try {
    await migrateInTurn(pool);
  } catch (error) {
    await pool.end({ timeout: 0 });
    throw error;
  }
  return {
    db,
    tables,
    // The connections of a pool usually go silent together, and finding them one at a time would take a minute.
    reconnect(silentSince) {
      if (silentSince < connectedAt) return;
      pool.end({ timeout: CLOSING_SECONDS });
      pool = connect(url, poolSize);
      connectedAt = performance.now();
    },
    // The server reuses the space by itself, when it vacuums.
    scrub: async () => {},
    async commit(...writes) {
      const queries = writes.map(({ statement, values }) => {
        const { sql: text, params } = statement.getQuery();
        return query(text, fillPlaceholders(params, values));
      });
      const [{ count }] = await pool.batch(queries).catch((error: Error) => {
        throw new DrizzleQueryError("batch", [], error);
      });
      return count > 0;
    },
    isDriverError: (error) => error instanceof DrizzleQueryError,
    async ping() {
      await db.execute(sql`select 1 from games limit 1`);
    },
    close: () => pool.end({ timeout: CLOSING_SECONDS }),
  };
}

function connect(url: string, max: number): Sql {
  // Deno Deploy's database takes only TLS, and its URL does not say so.
  const tlsIsChosen = /[?&]ssl(mode|rootcert)?=/.test(url) || !!process.env.PGSSLMODE;
  return postgres(url, {
    ...(!tlsIsChosen && { ssl: "prefer" }),
    max,
    prepare: false,
    fetch_types: false,
    connect_timeout: 3,
    idle_timeout: 60,
    backoff: () => 0.2,
    onnotice() {},
  });
}

/** Drizzle uses only these few members of a client. */
function drizzleOver(client: Pick<Sql, "options"> & { unsafe: unknown; begin?: unknown }): PostgresJsDatabase {
  return drizzle({ client: client as Sql });
}

/** Instances that start together take turns. The lock and the migration share one transaction, and so one connection. */
async function migrateInTurn(pool: Sql): Promise<void> {
  await pool.begin(async (transaction) => {
    await transaction`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    const db = drizzleOver({ options: pool.options, unsafe: transaction.unsafe, begin: transaction.savepoint });
    await migrate(db, { migrationsFolder: join(MIGRATIONS, "postgres") });
  });
}
