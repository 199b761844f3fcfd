import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { getTableName, sql } from "drizzle-orm";
import { seeded } from "../../src/puzzles/random.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { freshDatabase } from "../support/postgres.ts";
import { startServer, temporaryFolder } from "../support/processes.ts";
import { allRows } from "../support/rows.ts";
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
 * A kill seldom lands between two statements, so this cuts there on purpose. Each POST of a school day dies before it
 * writes a row, then after one row, and so on, and every time the database must be as it was. Then the POST goes through
 * but its reply is lost, and it is sent once more. Gives the number of cuts.
 */
export async function cutAtEveryWrite(engine = "sqlite") {
  const { database, allowWrites } = await FAILING_DATABASES[engine]();
  const time = { now: Date.UTC(2026, 1, 1) };
  const site = createSite({ store: createStore(database), clock: () => time.now, limiter: undefined });
  let cuts = 0;

  async function send(request) {
    time.now += 500;
    if (request.method !== "POST") return await site.send(request);
    const before = await allRows(database);
    for (let rows = 0; ; rows++, cuts++) {
      await allowWrites(rows);
      const { status } = await site.send(request.clone());
      // What the store remembered dies with the process.
      Object.assign(site.store, createStore(database));
      if (status < 500) break;
      assert.equal(status, 503, request.url);
      assert.deepEqual(await allRows(database), before, `${request.url} was left half done after ${rows} rows`);
    }
    await allowWrites(1e9);
    return await site.send(request);
  }
  await schoolDay({ visitor: () => new Visitor(send), wait: (ms) => (time.now += ms) }).finally(database.close);
  return cuts;
}

const tableNames = ({ tables }) => Object.values(tables).map(getTableName);

/** Each gives a database whose writes fail once the number of rows that `allowWrites` gave has been written. */
const FAILING_DATABASES = {
  sqlite() {
    const database = openSqlite(":memory:");
    const client = database.db.$client;
    let left = Number.POSITIVE_INFINITY;
    client.function("is_dead", () => Number(--left < 0));
    for (const table of tableNames(database))
      for (const verb of ["insert", "update", "delete"])
        client.exec(`create temp trigger cut_${verb}_${table} before ${verb} on ${table} when is_dead()
          begin select raise(fail, 'killed'); end`);
    return { database, allowWrites: (rows) => (left = rows) };
  },

  async postgres() {
    const database = await openPostgres(await freshDatabase());
    const run = (text) => database.db.execute(sql.raw(text));
    // A sequence counts on through a rollback.
    await run("create sequence rows_left increment -1 minvalue -1000 maxvalue 2000000000");
    await run(`create function cut() returns trigger language plpgsql as $$ begin
      if nextval('rows_left') < 0 then raise 'killed'; end if; return coalesce(new, old); end $$`);
    for (const table of tableNames(database))
      await run(`create trigger cut before insert or update or delete on ${table} for each row execute function cut()`);
    return { database, allowWrites: (rows) => run(`select setval('rows_left', ${rows})`) };
  },
};
