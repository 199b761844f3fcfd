import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { startServer, temporaryFolder } from "../support/processes.ts";
import { drive, seatPlayers } from "./driver.ts";
import { percentile, report } from "./report.ts";

const UNLIMITED = { RATE_LIMITS: "off" };
const CONNECTIONS = 32;
const ROUNDS = 5;

/** The median throughput of each group of players. They take turns, so that the machine's moods fall on all alike. */
async function throughputs(groups, ms) {
  const rates = groups.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [i, seat] of groups.entries()) {
      const { perSecond, errors } = await drive(await seat(), { until: sleep(round ? ms : 4 * ms) });
      if (errors) throw new Error(`${errors} requests failed.`);
      // The first round is long, and only warms up the compiler.
      if (round) rates[i].push(perSecond);
    }
  }
  return rates.map((each) => percentile(each, 0.5));
}

const getters = (origin, path, headers = "") =>
  Array.from({ length: CONNECTIONS }, () => ({
    origin,
    request: () => `GET ${path} HTTP/1.1\r\nhost: localhost\r\n${headers}\r\n`,
  }));
const costs = (light, heavy) => [
  `${(light / heavy).toFixed(2)}×`,
  `${heavy.toFixed(0)} a second against ${light.toFixed(0)}; target: 1.5×`,
];

async function benchMoves() {
  const [server, bare] = await Promise.all([
    startServer(UNLIMITED),
    startServer({}, { command: [process.execPath, "run", "-A", "tests/bench/bare-server.ts"] }),
  ]);
  const [empty, short, long] = await throughputs(
    [
      () => getters(bare.origin, "/"),
      () => seatPlayers(server, CONNECTIONS, 48),
      () => seatPlayers(server, CONNECTIONS, 5000),
    ],
    1500,
  );
  report(
    "a move, against a bare Hono route",
    `1/${(empty / short).toFixed(1)}`,
    `${short.toFixed(0)} a second against ${empty.toFixed(0)}; target: 1/45`,
  );
  report("a move at 5,000 steps, against one at 50", ...costs(short, long));
  await Promise.all([server.stop(), bare.stop()]);
}

async function benchCrowd() {
  const server = await startServer();
  const players = await seatPlayers(server, 1000);
  // A crowd gathers: meanwhile the compiler catches up.
  for (const everyMs of [3000, 1500]) await drive(players, { everyMs, until: sleep(6000) });
  const { latencies, errors } = await drive(players, { everyMs: 1000, until: sleep(20_000) });
  const figure = `p99 ${percentile(latencies, 0.99).toFixed(1)} ms, ${server.peakMemory()} MB`;
  report(
    "1,000 players at one address, a move a second",
    figure,
    `${errors} errors in ${latencies.length}; target: 50 ms, 300 MB`,
  );
  await server.stop();
}

/** A server whose database holds this many copies of a real game, ten to a player. */
async function serverWith(count) {
  const DATA_DIR = temporaryFolder();
  const first = await startServer({ DATA_DIR });
  await seatPlayers(first, 1);
  await first.stop();
  const db = new Sqlite(join(DATA_DIR, "huarongdao.sqlite"));
  const made = { id: "lower(hex(randomblob(12)))", player: "printf('%08x', i / 10 * 2654435761 % 4294967296)" };
  const columns = db.pragma("table_info(games)").map(({ name }) => made[name] ?? name);
  db.pragma("cache_size = -500000");
  db.exec(`with recursive n(i) as (select 2 union all select i + 1 from n where i < ${count})
    insert into games select ${columns} from n, (select * from games limit 1)`);
  db.close();
  return await startServer({ ...UNLIMITED, DATA_DIR });
}

async function benchStored() {
  const servers = [await serverWith(1000), await serverWith(1_000_000)];
  report(
    "a move among a million games, against a thousand",
    ...costs(
      ...(await throughputs(
        servers.map((server) => () => seatPlayers(server, CONNECTIONS)),
        1000,
      )),
    ),
  );
  const selects = servers.map((server) => async () => {
    const [{ visitor }] = await seatPlayers(server, 1);
    return getters(
      server.origin,
      "/klotski",
      `cookie: player=${visitor.cookies.get("player")}\r\naccept-encoding: gzip\r\n`,
    );
  });
  report("level select, likewise", ...costs(...(await throughputs(selects, 1000))));
  await Promise.all(servers.map((server) => server.stop()));
}

async function benchColdStart() {
  const postgres = process.env.TEST_DATABASE_URL && (await import("../support/postgres.ts"));
  const env = postgres
    ? { DATABASE_URL: await postgres.freshDatabase(), COOKIE_SECRET: "a secret for the benchmark", DENO_DEPLOY: "true" }
    : { DATA_DIR: temporaryFolder() };
  const times = [];
  for (let i = 0; i < 6; i++) {
    const started = performance.now();
    const server = await startServer(env);
    await server.visitor().get("/");
    times.push(performance.now() - started);
    await server.stop();
  }
  report(
    `cold start to the first page, on ${postgres ? "PostgreSQL" : "SQLite"}`,
    `${percentile(times.slice(1), 0.5).toFixed(0)} ms`,
    "target: about 300 ms",
  );
  if (postgres) await postgres.dropDatabases();
}

export const LOAD_SECTIONS = { start: benchColdStart, moves: benchMoves, crowd: benchCrowd, stored: benchStored };
