import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";

const QUERY_TIMEOUT_MS = 5000;

type Query = (...args: never[]) => Promise<unknown>;

/**
 * Wraps every method of `queries`, so that a driver error or a timeout rejects with StoreUnavailable. Any other error,
 * such as a corrupt row or a bug, passes through with its stack.
 */
export function guarded<T extends Record<keyof T, Query>>(database: Database, queries: T): T {
  const wrap =
    (query: Query): Query =>
    async (...args) => {
      try {
        return await (database.remote ? withTimeout(query(...args)) : query(...args));
      } catch (error) {
        throw database.isDriverError(error) ? new StoreUnavailable(error) : error;
      }
    };
  return Object.fromEntries(Object.entries<Query>(queries).map(([name, query]) => [name, wrap(query)])) as T;
}

function withTimeout<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StoreUnavailable({ code: "TIMEOUT" })), QUERY_TIMEOUT_MS);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
