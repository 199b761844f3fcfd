import type Sqlite from "better-sqlite3";

/** The tables that hold what people typed. All are small beside `games`. */
const NAMED_TABLES = ["classes", "sets", "pupils", "races", "racers"];

/**
 * Leaves no trace of deleted rows in the file or its log. `secure_delete` zeroes a deleted row, but not the stale copies
 * left when pages were split, so these tables are written afresh.
 */
export function scrubSqlite(client: Sqlite.Database): void {
  client.pragma("foreign_keys = OFF");
  try {
    client
      .transaction(() => {
        for (const table of NAMED_TABLES) {
          client.exec(`create temp table kept as select * from ${table}; delete from ${table};
            insert into ${table} select * from kept; drop table kept`);
        }
      })
      .immediate();
  } finally {
    client.pragma("foreign_keys = ON");
  }
  client.pragma("wal_checkpoint(TRUNCATE)");
}
