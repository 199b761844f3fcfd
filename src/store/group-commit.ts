import type Sqlite from "better-sqlite3";
import type { Database, Write } from "./database.ts";

interface PendingWrite {
  write(): Promise<boolean>;
  resolve(changed: boolean): void;
  reject(error: unknown): void;
}

/**
 * Commits together the writes that arrive in one turn of the event loop, so that a move costs less the busier the
 * server is. None is answered before the commit. The driver is synchronous, so nothing else runs in between.
 */
export function groupCommit(client: Sqlite.Database): Database["commit"] {
  const [begin, commit, rollback] = ["begin immediate", "commit", "rollback"].map((text) => client.prepare(text));
  const pending: PendingWrite[] = [];

  async function flush(): Promise<void> {
    const group = pending.splice(0);
    try {
      begin.run();
      const results: boolean[] = [];
      for (const { write } of group) results.push(await write());
      commit.run();
      for (const [i, { resolve }] of group.entries()) resolve(results[i]);
    } catch (error) {
      if (client.inTransaction) rollback.run();
      // Each is tried alone, so that one bad write does not fail the others; but a lock is waited for only once.
      const locked = (error as { code?: string }).code === "SQLITE_BUSY";
      for (const { write, resolve, reject } of group) locked ? reject(error) : write().then(resolve, reject);
    }
  }

  return (...writes) =>
    new Promise((resolve, reject) => {
      if (pending.push({ write: () => execute(writes), resolve, reject }) === 1) setImmediate(flush);
    });
}

async function execute([first, ...others]: Write[]): Promise<boolean> {
  const result = await first.statement.execute(first.values);
  for (const { statement, values } of others) await statement.execute(values);
  return (result as Sqlite.RunResult).changes > 0;
}
