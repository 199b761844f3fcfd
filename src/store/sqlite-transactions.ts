import { AsyncLocalStorage } from "node:async_hooks";
import type Sqlite from "better-sqlite3";
import type { Database } from "./database.ts";

// All requests share one connection to SQLite. If a request's statement ran while another's transaction was open, it
// would become part of that transaction. So calls to the store take turns, and a transaction is one turn. The driver is
// synchronous, so nobody waits longer than the statements take.

export function sqliteTransactions(client: Sqlite.Database): Pick<Database, "run" | "transaction" | "batch" | "scrub"> {
  const [begin, commit, rollback] = ["begin immediate", "commit", "rollback"].map((text) => client.prepare(text));
  const hasTurn = new AsyncLocalStorage<true>();
  let lastTurn: Promise<unknown> = Promise.resolve();
  let logHoldsNames = false;

  function run<T>(work: () => Promise<T>): Promise<T> {
    if (hasTurn.getStore()) return work();
    const turn = lastTurn.then(() => hasTurn.run(true, work));
    lastTurn = turn.catch(() => {});
    return turn;
  }

  async function transaction<T>(work: () => Promise<T>): Promise<T> {
    if (client.inTransaction) return await work();
    begin.run();
    try {
      const result = await work();
      commit.run();
      if (logHoldsNames) emptyLog();
      return result;
    } finally {
      if (client.inTransaction) rollback.run();
    }
  }

  /** Empties the write-ahead log, whose old copies of pages may still hold deleted names. */
  function emptyLog(): void {
    logHoldsNames = false;
    client.pragma("wal_checkpoint(TRUNCATE)");
  }

  return {
    run,
    transaction,
    batch: (first, ...others) =>
      transaction(async () => {
        const result = await first.statement.execute(first.values);
        for (const { statement, values } of others) await statement.execute(values);
        return (result as Sqlite.RunResult).changes > 0;
      }),
    scrub() {
      logHoldsNames = true;
    },
  };
}
