import { openPostgres } from "../../src/store/postgres.ts";
import { createStore } from "../../src/store/store.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { fuzzReaders, fuzzRoutes } from "./fuzz.ts";

// npm run fuzz -- [CASES] [SEED]
const [cases = 100_000, seed = 1] = process.argv.slice(2).map(Number);
console.log(`Readers: ${cases} cases, of which ${fuzzReaders(cases, seed)} were boards.`);
console.log(`Routes on SQLite: ${cases} cases, by status`, await fuzzRoutes(cases, seed));
if (POSTGRES) {
  const store = createStore(await openPostgres(await freshDatabase()));
  const fewer = Math.ceil(cases / 10);
  console.log(`Routes on PostgreSQL: ${fewer} cases, by status`, await fuzzRoutes(fewer, seed, { store }));
  await store.close();
  await dropDatabases();
}
process.exit(0);
