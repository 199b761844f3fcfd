import type { PgPreparedQuery, PreparedQueryConfig } from "drizzle-orm/pg-core";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import type * as schema from "./postgres-schema.ts";

export type Tables = typeof schema;

/**
 * Drizzle has no type that covers both engines, but their query builders agree, so queries are written once against
 * PostgreSQL's types. A query that only SQLite can run then does not compile, and one that only PostgreSQL can run
 * fails the tests, which always run on SQLite. Raw statements differ by engine, and are left out.
 */
export type QueryBuilder = Pick<PostgresJsDatabase, "select" | "selectDistinct" | "insert" | "update" | "delete">;

/** A write that is built once, with placeholders. Drizzle needs a name for it, but the server prepares nothing. */
export type Statement = Pick<PgPreparedQuery<PreparedQueryConfig>, "execute" | "getQuery">;

export interface Write {
  statement: Statement;
  values: Record<string, unknown>;
}

export interface Database {
  db: QueryBuilder;
  tables: Tables;
  /** Every store call goes through this. SQLite makes calls take turns, and PostgreSQL gives each a time limit. */
  run<T>(work: () => Promise<T>): Promise<T>;
  /** Commits all of `work`'s writes, or none if it throws. Inside another transaction, it joins that one. */
  transaction<T>(work: () => Promise<T>): Promise<T>;
  /** Commits these writes together, in one round trip. Returns whether the first changed a row. */
  batch(...writes: Write[]): Promise<boolean>;
  /** Once the present transaction has committed, clears deleted names from the disk, where that is in our hands. */
  scrub(): void;
  /** Whether an error from a query came from the driver, as opposed to our own code. */
  isDriverError(error: unknown): boolean;
  /** Rejects unless the database could take a move now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** How many rows a write changed, under either driver's name for it. */
export function changedRows(result: { changes: number } | { count: number }): number {
  return "changes" in result ? result.changes : result.count;
}
