import { onTestFinished } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { POSTGRES } from "./needs.ts";
import { dropDatabases, freshDatabase } from "./postgres.ts";
import { createSite } from "./site.ts";

export const ENGINES = POSTGRES ? ["sqlite", "postgres"] : ["sqlite"];

/** The whole app on an empty database of this engine, which goes when the test ends. */
export async function siteOn(engine, overrides = {}) {
  const database = engine === "sqlite" ? openSqlite(":memory:") : await openPostgres(await freshDatabase());
  onTestFinished(() => database.close().then(dropDatabases));
  return { ...createSite({ store: createStore(database), ...overrides }), database };
}
