import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../support/processes.ts";
import { raceWith } from "../support/races.ts";
import { drive, rawPost } from "./driver.ts";
import { percentile, report } from "./report.ts";

const RACERS = 200;
/** Down and up again changes a racer's progress at every move, and never wins. Left takes the lead. */
const BOARD = "1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15";
/** A stamp that is never current, so that every poll is answered in full. */
const POLL = { "hx-request": "true", "huarongdao-seen": "stale" };

function mover(page, origin) {
  const racer = { origin, made: 0, request: () => rawPost(page, `rev=${racer.made + 1}&move=${"DU"[racer.made % 2]}`) };
  return racer;
}

function poller({ visitor }, address, origin) {
  const headers = {
    ...POLL,
    host: "localhost",
    "accept-encoding": "gzip",
    cookie: `player=${visitor.cookies.get("player")}`,
  };
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return { origin, request: () => `GET ${address} HTTP/1.1\r\n${lines.join("")}\r\n` };
}

/** How long after each of one racer's moves another, who polls once a second, sees it. */
async function delays(leader, watcher, address, until) {
  const seen = [];
  let [page, change] = [leader, undefined];
  const watching = setInterval(async () => {
    const { html } = await watcher.get(address, POLL);
    if (change?.ahead !== html.includes("13 of 15")) return;
    seen.push(performance.now() - change.at);
    change = undefined;
  }, 1000);
  for (let ahead = true; performance.now() < until; ahead = !ahead) {
    await sleep(1000 * Math.random());
    page = await page.type(ahead ? "L" : "R");
    change = { ahead, at: performance.now() };
    while (change) await sleep(20);
  }
  clearInterval(watching);
  return seen;
}

export async function benchRace() {
  const server = await startServer();
  const names = Array.from({ length: RACERS + 1 }, (_, i) => `Racer ${i}`);
  const { host, address, racers } = await raceWith(server, names, { puzzles: BOARD });
  await (await host.get(address)).submit("button[name=start]");
  await sleep(3000);
  const pages = [];
  for (const racer of racers) pages.push(await (await racer.get(address)).type("gaps"));
  const leader = pages.pop();
  const standings = `${address}/1/standings`;
  const movers = pages.map((page) => mover(page, server.origin));
  const pollers = pages.map((page) => poller(page, standings, server.origin));
  const run = (ms, everyMs) =>
    Promise.all([drive(movers, { everyMs, until: sleep(ms) }), drive(pollers, { everyMs: 1000, until: sleep(ms) })]);

  // Meanwhile the compiler catches up.
  await run(8000, 1000);
  const [[moves, polls], ages] = await Promise.all([
    run(20_000, 1000 / 3),
    delays(leader, racers[0], standings, performance.now() + 18_000),
  ]);
  for (const [what, { latencies, errors, perSecond }] of [
    ["200 racers, three moves a second", moves],
    ["their polls", polls],
  ]) {
    const beside = `${perSecond.toFixed(0)} a second, ${errors} errors; target: 50 ms`;
    report(what, `p99 ${percentile(latencies, 0.99).toFixed(1)} ms`, beside);
  }
  report(
    "the age of another's progress, at worst",
    `${Math.max(...ages).toFixed(0)} ms`,
    `of ${ages.length}; target: 1500 ms`,
  );
  const update = await racers[100].get(standings, POLL);
  report("a racer's update, before compression", `${update.bytes.length} bytes`);
  await server.stop();
}
