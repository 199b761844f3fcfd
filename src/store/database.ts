import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type * as schema from "./sqlite-schema.ts";

export type Tables = typeof schema;

export interface Database {
  db: BetterSQLite3Database;
  tables: Tables;
  ping(): Promise<void>;
  close(): Promise<void>;
}
