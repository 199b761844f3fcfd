import type { PostgresJsDatabase } from "drizzle-orm/postgres-js";
import type * as schema from "./postgres-schema.ts";

export type Tables = typeof schema;

/**
 * Drizzle has no type that covers both engines, but their query builders agree, so queries are written once against
 * PostgreSQL's types. A query that only SQLite can run then does not compile, and one that only PostgreSQL can run
 * fails the tests, which always run on SQLite. Transactions and raw statements differ by engine, and are left out.
 */
export type QueryBuilder = Pick<PostgresJsDatabase, "select" | "selectDistinct" | "insert" | "update" | "delete">;

/**
 * For `prepare`, whose PostgreSQL type demands a name. Without one, Drizzle builds the SQL once but the server keeps no
 * statement. Any string, even "", would make it keep one.
 */
export const UNNAMED = undefined as unknown as string;

/** Either engine. */
export interface Database {
  db: QueryBuilder;
  tables: Tables;
  /** Whether it is reached over a network, and so may never answer. */
  remote: boolean;
  /** Runs a one-statement write, perhaps in a transaction with others, and resolves once it is committed. */
  commit<T>(write: () => PromiseLike<T>): Promise<T>;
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
