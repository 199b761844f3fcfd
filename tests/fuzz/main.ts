import { openPostgres } from "../../src/store/postgres.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { fuzzReaders } from "./readers.ts";
import { fuzzRoutes } from "./routes.ts";

// npm run fuzz -- [CASES] [SEED]
const [cases = 100_000, seed = 1] = process.argv.slice(2).map(Number);

async function report(engine, count, database) {
  const { sent, statuses, successes } = await fuzzRoutes(count, seed, database);
  const rarest = Object.entries(successes).sort((a, b) => a[1] - b[1]);
  console.log(`Routes on ${engine}: ${sent} cases, by status`, statuses);
  console.log(`Of ${rarest.length} routes, these succeeded least often:`, Object.fromEntries(rarest.slice(0, 8)));
}

console.log(`Readers: ${cases} cases, of which ${fuzzReaders(cases, seed)} were boards.`);
await report("SQLite", cases);
if (POSTGRES) {
  const database = await openPostgres(await freshDatabase());
  try {
    await report("PostgreSQL", Math.ceil(cases / 10), database);
  } finally {
    await database.close();
    await dropDatabases();
  }
}
process.exit(0);
