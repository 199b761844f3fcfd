import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { seeded } from "../../src/puzzles/random.ts";
import { CYCLE, drive, seatPlayers } from "../bench/driver.ts";
import { startServer, temporaryFolder } from "../support/processes.ts";

export const SETTINGS = { COOKIE_SECRET: "a secret for the fault harness", RATE_LIMITS: "off" };
const PLAYERS = 8;

/** Every acknowledged move is there, in order and once. The one that was in flight may have landed too. */
export async function audit(players, server) {
  for (const player of players) {
    const history = await server.visitor().get(`${player.address}/history`);
    const moves = /<code>([^<]*)<\/code><\/p><\/div>/.exec(history.html)[1].split(" ").slice(CYCLE.length);
    assert.ok(
      moves.length === player.made || moves.length === player.made + 1,
      `${player.made} acknowledged, ${moves.length} stored`,
    );
    assert.deepEqual(
      moves,
      moves.map((_, i) => CYCLE[i % CYCLE.length]),
    );
  }
}

export const acknowledged = (players) => players.reduce((sum, { made }) => sum + made, 0);

/** Kills the server in mid-play. After each kill the players send their unanswered move again, as the script does. */
export async function killRepeatedly(kills, seed = 1) {
  const random = seeded(seed);
  const env = { ...SETTINGS, DATA_DIR: temporaryFolder() };
  let server = await startServer(env);
  env.PORT = new URL(server.origin).port;
  const players = await seatPlayers(server, PLAYERS, CYCLE.length);
  for (let kill = 0; kill < kills; kill++) {
    const { errors } = await drive(players, { until: sleep(60 + random() * 120).then(() => server.stop("SIGKILL")) });
    assert.ok(errors <= PLAYERS, "only the requests cut off by the kill may fail");
    server = await startServer(env);
    await audit(players, server);
  }
  await server.stop();
  assert.ok(acknowledged(players) > kills, "the players must really have played");
  return acknowledged(players);
}

/** Plays through an outage: a polite 503 and a failing health check during it, and play by itself after. */
export async function playThrough(env, begin, end) {
  const server = await startServer({ ...SETTINGS, ...env });
  const players = await seatPlayers(server, 3, CYCLE.length);
  const form = await players[0].visitor.get("/klotski/opening-1");
  const health = async () => (await server.visitor().get("/healthz")).status;
  const outage = async () => {
    await sleep(300);
    await begin();
    const refusal = await form.submit("#choices button");
    const during = await health();
    await end();
    assert.deepEqual([refusal.status, refusal.headers.get("retry-after"), during], [503, "2", 503]);
    assert.match(refusal.said, /try again in a moment/);
    const before = players.map(({ made }) => made);
    for (let waited = 0; players.some(({ made }, i) => made < before[i] + 5) || (await health()) !== 200; waited++) {
      assert.ok(waited < 200, "play did not resume");
      await sleep(100);
    }
  };
  const until = outage();
  await Promise.all([drive(players, { everyMs: 20, until }), until]);
  await audit(players, server);
  assert.equal(await server.stop(), 0);
  return acknowledged(players);
}

/** Makes SQLite's writes fail from outside: by holding its lock, or by a trigger that refuses them. */
export async function failSqliteWrites(how) {
  const DATA_DIR = temporaryFolder();
  const refuse = (verb) =>
    `create trigger no_${verb} before ${verb} on games begin select raise(fail, 'disk full'); end;`;
  const [begin, end] =
    how === "lock"
      ? ["begin immediate", "rollback"]
      : [refuse("update") + refuse("insert"), "drop trigger no_update; drop trigger no_insert"];
  let outsider;
  const run = (text) => () => {
    outsider ??= new Sqlite(join(DATA_DIR, "huarongdao.sqlite"));
    outsider.exec(text);
  };
  return await playThrough({ DATA_DIR }, run(begin), run(end)).finally(() => outsider?.close());
}
