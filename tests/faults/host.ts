import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DAY_MS } from "../../src/play/clock.ts";
import { BODY_SECONDS } from "../../src/web/request-body.ts";
import { CYCLE, drive, seatPlayers } from "../bench/driver.ts";
import { FROM_BUNDLE, startServer, temporaryFolder } from "../support/processes.ts";
import { acknowledged, audit, SETTINGS } from "./harness.ts";

// What can go wrong around a real server: its visitors, its console, its clock and its settings. Each gives a sentence.

const LEVEL = "/klotski/heng-dao-li-ma";
/** Past the first run of the expiry. */
const SWEPT_MS = 3000;

/** Runs `work` while three players move, none of whom may meet an error. */
async function duringPlay(server, work) {
  const players = await seatPlayers(server, 3, CYCLE.length);
  const until = work(players);
  const [{ errors }, result] = await Promise.all([drive(players, { everyMs: 50, until }), until]);
  assert.equal(errors, 0);
  await audit(players, server);
  return result;
}

async function halfSentForms() {
  const server = await startServer();
  const { hostname, port } = new URL(server.origin);
  const request = `POST /play HTTP/1.1\r\nhost: ${hostname}\r\ncontent-length: 260000\r\n\r\n${"a".repeat(250_000)}`;
  const seconds = await duringPlay(server, async () => {
    const [began, answered] = [performance.now(), []];
    for (let i = 0; i < 1500; i++) {
      const socket = connect(+port, hostname).on("error", () => {});
      // Deno cannot be told to hang up. A browser does so on reading the refusal.
      answered.push(new Promise((resolve) => socket.on("data", resolve).on("close", resolve)));
      socket.write(request);
      if (i % 50 === 0) await sleep(50);
    }
    const late = sleep((BODY_SECONDS + 20) * 1000, undefined, { ref: false }).then(() => assert.fail("never answered"));
    await Promise.race([Promise.all(answered), late]);
    return Math.round((performance.now() - began) / 1000);
  });
  const peak = server.peakMemory();
  await server.stop();
  return `${peak} MB, all refused within ${seconds} s`;
}

async function junkCookies() {
  const server = await startServer();
  const copies = await duringPlay(server, async () => {
    const long = await (await server.visitor().get(LEVEL)).type(`${CYCLE.join(" ")} `.repeat(4750));
    let made = 0;
    for (let key = 0; key < 2000; key++) {
      const visitor = server.visitor({ cookie: "player=x", "hx-request": "true" });
      const { status } = await visitor.post(`${long.address}/copy`, { key });
      assert.ok(status === 200 || status === 429, `${status}`);
      made += status === 200;
    }
    return made;
  });
  assert.ok(copies < 100, `${copies} copies`);
  await server.stop();
  return `${copies} of 2,000 copies stored`;
}

async function unreadLog() {
  const server = await startServer(SETTINGS);
  const players = await seatPlayers(server, 8, CYCLE.length);
  server.stdout.pause();
  const enough = async () => {
    for (let last = -1; acknowledged(players) < 6000; await sleep(3000)) {
      assert.notEqual(acknowledged(players), last, "play has stopped");
      last = acknowledged(players);
    }
  };
  const until = enough();
  const [{ errors }] = await Promise.all([drive(players, { until }), until]);
  assert.equal(errors, 0);
  await audit(players, server);
  server.stdout.resume();
  assert.equal(await server.stop(), 0);
  return `${acknowledged(players)} moves played`;
}

/** A server whose `Date.now` is wrong by whatever was last set. */
function wrongClock() {
  const folder = temporaryFolder();
  const [offset, preload] = ["offset", "clock.mjs"].map((name) => join(folder, name));
  writeFileSync(
    preload,
    `import { readFileSync } from "node:fs";
    const real = Date.now;
    Date.now = () => real() + Number(readFileSync(${JSON.stringify(offset)}, "utf8"));`,
  );
  const set = (ms) => writeFileSync(offset, `${ms}`);
  set(0);
  const command = FROM_BUNDLE.toSpliced(2, 0, `--preload=${pathToFileURL(preload)}`);
  return { set, start: (env) => startServer(env, { command }) };
}

async function clockSetBack() {
  const clock = wrongClock();
  const server = await clock.start();
  await duringPlay(server, async () => {
    await sleep(300);
    clock.set(-3_600_000);
    await sleep(1000);
  });
  await server.stop();
  return "no move refused";
}

/** A class and a game, on a server that is then stopped. Gives the settings that start it again. */
async function school(start) {
  const env = { DATA_DIR: temporaryFolder(), ...SETTINGS };
  const server = await start(env);
  const teacher = await (await server.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
  const game = await (await server.visitor().get(LEVEL)).type("b4D");
  await server.stop();
  return { env: { ...env, PORT: new URL(server.origin).port }, teacher, game };
}

async function clockAYearAhead() {
  const clock = wrongClock();
  const { env, teacher, game } = await school(clock.start);
  for (const [offset, status] of [
    [365 * DAY_MS, 404],
    [0, 200],
  ]) {
    clock.set(offset);
    const server = await clock.start(env);
    await sleep(SWEPT_MS);
    assert.deepEqual([(await teacher.reload()).status, (await game.reload()).status], [status, 200]);
    await server.stop();
  }
  return "nothing deleted";
}

/** Quick enough for the tests. */
export const HOST_FAULTS = {
  "nobody reads the log": unreadLog,
  "the clock is set back an hour": clockSetBack,
  "the clock is a year ahead": clockAYearAhead,
};

export const FLOODS = {
  "1,500 forms are half sent": halfSentForms,
  "junk cookies copy a long game": junkCookies,
};
