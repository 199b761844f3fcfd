import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";

const QUERY_TIMEOUT_MS = 5000;

type Query = (...args: never[]) => Promise<unknown>;

/**
 * Wraps every method of `queries`, so that a driver error or a timeout rejects with StoreUnavailable. Any other error,
 * such as a corrupt row or a bug, passes through with its stack.
 */
export function guarded<T extends Record<keyof T, Query>>({ reconnect, isDriverError }: Database, queries: T): T {
  const wrap =
    (query: Query): Query =>
    async (...args) => {
      try {
        return await (reconnect ? withTimeout(query(...args), reconnect) : query(...args));
      } catch (error) {
        throw isDriverError(error) ? new StoreUnavailable(error) : error;
      }
    };
  return Object.fromEntries(Object.entries<Query>(queries).map(([name, query]) => [name, wrap(query)])) as T;
}

function withTimeout<T>(work: Promise<T>, reconnect: (silentSince: number) => void): Promise<T> {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reconnect(started);
      reject(new StoreUnavailable({ code: "TIMEOUT" }));
    }, QUERY_TIMEOUT_MS);
    work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
