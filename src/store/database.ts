import type { PgPreparedQuery, PreparedQueryConfig } from "drizzle-orm/pg-core";
import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import type * as schema from "./postgres-schema.ts";

export type Tables = typeof schema;

/**
 * Drizzle has no type that covers both engines, but their query builders agree, so queries are written once against
 * PostgreSQL's types. A query that only SQLite can run then does not compile, and one that only PostgreSQL can run
 * fails the tests, which always run on SQLite. Transactions and raw statements differ by engine, and are left out.
 */
export type QueryBuilder = Pick<PostgresJsDatabase, "select" | "selectDistinct" | "insert" | "update" | "delete">;

/** A write that is built once, with placeholders. Its name is only Drizzle's: the server keeps no statement. */
export type Statement = Pick<PgPreparedQuery<PreparedQueryConfig>, "execute" | "getQuery">;

export interface Write {
  statement: Statement;
  values: Record<string, unknown>;
}

/** Either engine. */
export interface Database {
  db: QueryBuilder;
  tables: Tables;
  /**
   * For a database that is reached over a network, and so may never answer. Replaces the connections, unless that has
   * been done since this moment of `performance.now()`.
   */
  reconnect?(silentSince: number): void;
  /** Commits these writes together, in one round trip. Gives whether the first changed a row. */
  commit(...writes: Write[]): Promise<boolean>;
  /** Makes sure that deleted names cannot be read from the disk, where that is in our hands. */
  scrub(): Promise<void>;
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
