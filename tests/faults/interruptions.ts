import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { getTableName } from "drizzle-orm";
import { seeded } from "../../src/puzzles/random.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { startServer, temporaryFolder } from "../support/processes.ts";
import { createSite, Visitor } from "../support/site.ts";
import { SETTINGS } from "./harness.ts";
import { schoolDay } from "./school-day.ts";

/**
 * Kills a real server during a school day's POSTs, or just after their replies. What went unanswered is sent again.
 * Gives the number of POSTs that were acknowledged.
 */
export async function killDuringSchoolDays(kills, seed = 1) {
  const random = seeded(seed);
  const env = { ...SETTINGS, DATA_DIR: temporaryFolder() };
  let server = await startServer(env);
  env.PORT = new URL(server.origin).port;
  let [killed, acknowledged] = [0, 0];

  async function exchange(request) {
    const response = await fetch(request.clone());
    const body = await response.arrayBuffer();
    return new Response(body.byteLength ? body : null, response);
  }
  async function send(request) {
    if (request.method !== "POST") return await exchange(request);
    acknowledged++;
    // A day has about forty POSTs, over which a few kills are spread.
    if (killed >= kills || random() > Math.min(kills / 30, 0.8)) return await exchange(request);
    killed++;
    const reply = exchange(request).catch(() => undefined);
    await Promise.race([reply, sleep(random() * 30)]);
    await server.stop("SIGKILL");
    const answered = await reply;
    server = await startServer(env);
    return answered ?? (await exchange(request));
  }
  while (killed < kills) await schoolDay({ visitor: () => new Visitor(send, {}, server.origin), wait: sleep });
  await server.stop();
  return acknowledged;
}

/**
 * A kill seldom lands between two statements, so this cuts there on purpose. On the first day each POST dies before it
 * writes a row, on the next after one row, and so on until only the reply is lost. Gives the number of POSTs cut short.
 */
export async function cutAtEveryWrite() {
  let total = 0;
  for (let rows = 0; ; rows++) {
    const cut = await dayCutAfter(rows).catch((cause) => {
      throw new Error(`With each POST cut after ${rows} rows: ${cause.message}`, { cause });
    });
    if (cut === 0) return total;
    total += cut;
  }
}

async function dayCutAfter(rows) {
  const database = openSqlite(":memory:");
  let left = Number.POSITIVE_INFINITY;
  refuseWritesWhen(database, () => --left < 0);
  const time = { now: Date.UTC(2026, 1, 1) };
  const site = createSite({ store: createStore(database), clock: () => time.now, limiter: undefined });
  let cut = 0;

  async function send(request) {
    time.now += 500;
    if (request.method === "POST") {
      left = rows;
      const { status } = await site.send(request.clone());
      assert.equal(status >= 500, left < 0, `${request.url} answered ${status}`);
      if (left < 0) cut++;
      left = Number.POSITIVE_INFINITY;
      // What the store remembered dies with the process.
      Object.assign(site.store, createStore(database));
    }
    return await site.send(request);
  }
  await schoolDay({ visitor: () => new Visitor(send), wait: (ms) => (time.now += ms) });
  await database.close();
  return cut;
}

function refuseWritesWhen({ db: { $client: client }, tables }, isDead) {
  client.function("is_dead", () => Number(isDead()));
  for (const table of Object.values(tables).map(getTableName))
    for (const verb of ["insert", "update", "delete"])
      client.exec(`create temp trigger cut_${verb}_${table} before ${verb} on ${table} when is_dead()
        begin select raise(abort, 'killed'); end`);
}
