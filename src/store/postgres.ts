import { AsyncLocalStorage } from "node:async_hooks";
import { join } from "node:path";
import { DrizzleQueryError, fillPlaceholders, sql } from "drizzle-orm";
import { drizzle, type PostgresJsDatabase } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres, { type Sql, type TransactionSql } from "postgres";
import { MIGRATIONS } from "../server/paths.ts";
import type { Database } from "./database.ts";
import * as tables from "./postgres-schema.ts";
import { silenceWatch } from "./silence.ts";

/** Any number that other programs on the database do not lock. */
const MIGRATION_LOCK = 20_812_081;
/** PostgreSQL's type "unknown": the server works out the real one from the query. */
const UNKNOWN_TYPE = 705;
const CLOSING_SECONDS = 2;

export async function openPostgres(url: string, poolSize = 10): Promise<Database> {
  let pool = connect(url, poolSize);
  let connectedAt = performance.now();
  const openTransaction = new AsyncLocalStorage<TransactionSql>();
  const connection = () => openTransaction.getStore() ?? pool;

  // A pooler in transaction mode cannot keep prepared statements. Without one, the driver spends a round trip asking
  // for the parameters' types, unless each comes with a type.
  const query = (text: string, values: unknown[]) =>
    connection().unsafe(
      text,
      values.map((value) => pool.typed(value === null ? null : String(value), UNKNOWN_TYPE)),
    );
  const db = drizzleOver({ options: pool.options, unsafe: query });

  /** The connections of a pool usually go silent together, and finding them one at a time would take a minute. */
  function replacePool(silentSince: number): void {
    if (silentSince < connectedAt) return;
    pool.end({ timeout: CLOSING_SECONDS });
    pool = connect(url, poolSize);
    connectedAt = performance.now();
  }

  const watch = silenceWatch(replacePool);

  try {
    await migrateInTurn(pool);
  } catch (error) {
    await pool.end({ timeout: 0 });
    throw error;
  }
  return {
    db,
    tables,
    run: (work) => (openTransaction.getStore() ? work() : watch(work())),
    async transaction<T>(work: () => Promise<T>) {
      if (openTransaction.getStore()) return await work();
      let done: Promise<T> | undefined;
      await pool
        .begin(async (transaction) => {
          done = openTransaction.run(transaction, work);
          await done;
        })
        .catch(async (error: Error) => {
          // If the work failed, this throws its error. Otherwise the driver failed to begin or to commit.
          await done;
          throw new DrizzleQueryError("transaction", [], error);
        });
      return (await done) as T;
    },
    async batch(...writes) {
      const queries = writes.map(({ statement, values }) => {
        const { sql: text, params } = statement.getQuery();
        return query(text, fillPlaceholders(params, values));
      });
      const [{ count }] = await connection()
        .batch(queries)
        .catch((error: Error) => {
          throw new DrizzleQueryError("batch", [], error);
        });
      return count > 0;
    },
    // The server reuses the space by itself, when it vacuums.
    scrub() {},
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

/** Instances that start together migrate in turn. One transaction keeps the lock and migration on one connection. */
async function migrateInTurn(pool: Sql): Promise<void> {
  await pool.begin(async (transaction) => {
    await transaction`select pg_advisory_xact_lock(${MIGRATION_LOCK})`;
    const db = drizzleOver({ options: pool.options, unsafe: transaction.unsafe, begin: transaction.savepoint });
    await migrate(db, { migrationsFolder: join(MIGRATIONS, "postgres") });
  });
}
