import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { appendFileSync, chownSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Connection, CYCLE, drive, seatPlayers } from "../bench/driver.ts";
import { farAway, freePort } from "../support/far-away.ts";
import { PGBOUNCER } from "../support/needs.ts";
import { query } from "../support/postgres.ts";
import { startServer, temporaryFolder } from "../support/processes.ts";
import { acknowledged, audit, playThrough, SETTINGS } from "./harness.ts";

// Each of these starts a PostgreSQL server of its own, and gives the number of moves acknowledged.

const run = promisify(execFile);

async function withPostgres(work) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const control = (action) => run(".ci/postgres", [action, folder, `${port}`]);
  await control("start");
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return await work({ url, port, folder, control }).finally(() => control("stop"));
}

/** Two instances start together, and their players move flat out with no error. */
async function playOn(DATABASE_URL, env = {}) {
  const servers = await Promise.all([0, 1].map(() => startServer({ ...SETTINGS, DATABASE_URL, ...env })));
  for (const { output } of servers) assert.match(output, /^Huarongdao is at/);
  const players = (await Promise.all(servers.map((server) => seatPlayers(server, 15, CYCLE.length)))).flat();
  const { errors } = await drive(players, { until: sleep(1500) });
  assert.equal(errors, 0);
  await audit(players, servers[0]);
  await Promise.all(servers.map((server) => server.stop()));
  return acknowledged(players);
}

function restartPostgres() {
  return withPostgres(({ url, control }) =>
    playThrough(
      { DATABASE_URL: url },
      () => control("stop"),
      () => control("start"),
    ),
  );
}

/** A crowd opens the whole pool, which then goes silent under a lone player. Only one move may fail. */
function silenceConnections() {
  return withPostgres(async ({ url }) => {
    const far = await farAway(url, 5);
    const server = await startServer({ ...SETTINGS, DATABASE_URL: far.url });
    const players = await seatPlayers(server, 20, CYCLE.length);
    await drive(players, { until: sleep(500) });
    assert.ok(far.connections() > 5, "the pool must be open");
    far.silence();
    const before = players[0].made;
    const resumed = async () => {
      for (let waited = 0; players[0].made < before + 20; waited++)
        await sleep(waited < 600 ? 100 : assert.fail("play did not resume"));
    };
    const until = resumed();
    const [{ errors }] = await Promise.all([drive([players[0]], { until }), until]);
    assert.equal(errors, 1);
    await audit(players, server);
    await server.stop();
    far.close();
    return acknowledged(players);
  });
}

function poolOfOne() {
  return withPostgres(({ url }) => playOn(url, { DATABASE_POOL_SIZE: "1" }));
}

function tlsOnly() {
  return withPostgres(async ({ url, folder, control }) => {
    const inData = (name) => join(folder, "data", name);
    const files = ["-keyout", inData("server.key"), "-out", inData("server.crt")];
    await run("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost", ...files]);
    const { uid, gid } = statSync(inData("."));
    for (const name of ["server.key", "server.crt"]) chownSync(inData(name), uid, gid);
    appendFileSync(inData("postgresql.conf"), "ssl = on\n");
    writeFileSync(inData("pg_hba.conf"), "hostssl all all 127.0.0.1/32 trust\n");
    await control("stop");
    await control("start");
    await assert.rejects(query(url, "select 1"), /no encryption/);
    return await playOn(url, { DENO_DEPLOY: "true" });
  });
}

/** In transaction mode, with fewer connections to the server than the instances have to it. */
function throughPgBouncer() {
  return withPostgres(async ({ url, port, folder }) => {
    const [config, ownPort] = [join(folder, "pgbouncer.ini"), await freePort()];
    const settings = {
      listen_addr: "127.0.0.1",
      listen_port: ownPort,
      unix_socket_dir: "",
      auth_type: "any",
      pool_mode: "transaction",
      default_pool_size: 3,
    };
    const lines = Object.entries(settings).map((pair) => pair.join(" = "));
    writeFileSync(
      config,
      `[databases]\npostgres = host=127.0.0.1 port=${port} user=postgres\n[pgbouncer]\n${lines.join("\n")}\n`,
    );
    // It will not run as root.
    const pooler = spawn(PGBOUNCER, [...(process.getuid() === 0 ? ["-u", "postgres"] : []), config], {
      stdio: "ignore",
    });
    const pooled = url.replace(`:${port}/`, `:${ownPort}/`);
    try {
      for (let tries = 0; !(await query(pooled, "select 1").catch(() => false)); tries++)
        await sleep(tries < 100 ? 100 : assert.fail("PgBouncer did not start"));
      return (await playOn(pooled)) + (await playOn(pooled, { DATABASE_POOL_SIZE: "1" }));
    } finally {
      pooler.kill();
    }
  });
}

/** One instance remembers a game's second move, which the restore takes back. The other then stores another. */
function restoreUnderInstances() {
  return withPostgres(async ({ url }) => {
    const env = { ...SETTINGS, DATABASE_URL: url };
    const [a, b] = await Promise.all([startServer(env), startServer(env)]);
    const [player] = await seatPlayers(a, 1, CYCLE.length);
    const send = async ({ origin }, request) => {
      const connection = new Connection(origin);
      assert.equal(await connection.send(request), 200);
      connection.socket.destroy();
    };
    await query(url, "create table backup as select * from games");
    await send(a, player.request().replace(CYCLE[0], "a5R"));
    await query(url, "delete from games; insert into games select * from backup");
    for (; player.made < 20; player.made++) await send(player.made ? a : b, player.request());
    await audit([player], b);
    await Promise.all([a.stop(), b.stop()]);
    return player.made;
  });
}

export const DATABASE_FAULTS = {
  "the database is restored under two instances": restoreUnderInstances,
  "PostgreSQL restarts": restartPostgres,
  "its connections go silent": silenceConnections,
  "the pool has one connection": poolOfOne,
  "it takes only TLS": tlsOnly,
  "PgBouncer pools by transaction": throughPgBouncer,
};
