import { afterAll, expect, onTestFinished, test } from "vitest";
import { openPostgres } from "../../src/store/postgres.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { fuzzRoutes } from "./routes.ts";

afterAll(dropDatabases);

// The fuzzer throws at the first failure, and at a route that never succeeds. The seeds differ from that of `npm test`.

test("every route survives a longer run on SQLite", async () => {
  expect((await fuzzRoutes(3000, 3)).statuses[422]).toBeGreaterThan(50);
});

test.skipIf(!POSTGRES)("every route survives a run on PostgreSQL", async () => {
  const database = await openPostgres(await freshDatabase());
  onTestFinished(() => database.close());
  expect((await fuzzRoutes(1000, 4, database)).statuses[422]).toBeGreaterThan(10);
});
