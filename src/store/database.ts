import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type * as schema from "./sqlite-schema.ts";

export type Tables = typeof schema;

/**
 * Either engine. Drizzle has no type that covers both, but their query builders agree, so queries are written once
 * against SQLite's types. They must be awaited or use `execute`: `run`, `get` and `all` are SQLite's alone.
 */
export interface Database {
  db: BetterSQLite3Database;
  tables: Tables;
  remote: boolean;
  /** Runs a one-statement write, perhaps in a transaction with others, and resolves once it is committed. */
  commit<T>(write: () => PromiseLike<T>): Promise<T>;
  /** Rejects unless the database could take a move now. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** How many rows a write changed, under either driver's name for it. */
export function changedRows(result: { changes: number } | { count: number }): number {
  return "changes" in result ? result.changes : result.count;
}
