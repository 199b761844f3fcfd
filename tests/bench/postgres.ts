import { setTimeout as sleep } from "node:timers/promises";
import { farAway } from "../support/far-away.ts";
import { POSTGRES } from "../support/needs.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { startServer } from "../support/processes.ts";
import { drive, seatPlayers } from "./driver.ts";
import { percentile, report } from "./report.ts";

const DELAY_MS = 20;

/** Two instances with Deno Deploy's settings. Each player stays with one. */
export async function benchPostgres() {
  if (!POSTGRES) return console.log("  Skipped: set TEST_DATABASE_URL.");
  const far = await farAway(await freshDatabase(), DELAY_MS);
  const env = { DATABASE_URL: far.url, COOKIE_SECRET: "a secret for the benchmark", DENO_DEPLOY: "true" };
  const servers = await Promise.all([startServer(env), startServer(env)]);
  const groups = await Promise.all(Array.from({ length: 20 }, (_, i) => seatPlayers(servers[i % 2], 50)));
  const players = groups.flat();
  // A crowd gathers: meanwhile the compiler catches up.
  for (const everyMs of [3000, 1500]) await drive(players, { everyMs, until: sleep(6000) });
  const before = far.replies;
  const { latencies, errors, perSecond } = await drive(players, { everyMs: 1000, until: sleep(20_000) });
  report(
    `1,000 players, two instances, ${DELAY_MS} ms away`,
    `median ${percentile(latencies, 0.5).toFixed(0)} ms, p99 ${percentile(latencies, 0.99).toFixed(0)} ms`,
    `${perSecond.toFixed(0)} a second, ${errors} errors in ${latencies.length}; target: none`,
  );
  report("round trips a move", ((far.replies - before) / latencies.length).toFixed(2), "target: 1");
  await Promise.all(servers.map((server) => server.stop()));
  far.close();
  await dropDatabases();
}
