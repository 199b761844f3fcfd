import type { Database } from "./database.ts";
import { StoreUnavailable } from "./failure.ts";

type Query = (...args: never[]) => Promise<unknown>;

/** Turns a driver's error into StoreUnavailable. Any other error, such as a corrupt row or a bug, keeps its stack. */
export async function guard<T>({ run, isDriverError }: Database, work: () => Promise<T>): Promise<T> {
  try {
    return await run(work);
  } catch (error) {
    throw isDriverError(error) ? new StoreUnavailable(error) : error;
  }
}

/** The same queries, each behind `guard`. */
export function guarded<T extends Record<keyof T, Query>>(database: Database, queries: T): T {
  const wrap =
    (query: Query): Query =>
    (...args) =>
      guard(database, () => query(...args));
  return Object.fromEntries(Object.entries<Query>(queries).map(([name, query]) => [name, wrap(query)])) as T;
}
