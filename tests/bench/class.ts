import { randomToken } from "../../src/actions/signing.ts";
import { MOST_PUPILS } from "../../src/classroom/class.ts";
import { MOST_PUZZLES } from "../../src/classroom/sets.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { createStore } from "../../src/store/store.ts";
import { poll, stampOf, watchStore } from "../support/live.ts";
import { solveKlotski } from "../support/plain.ts";
import { createSite, ORIGIN } from "../support/site.ts";
import { CYCLE } from "./driver.ts";
import { percentile, report } from "./report.ts";

const REQUESTS = 500;
const ROUNDS = 7;
const AS_SCRIPT = { "hx-request": "true", "huarongdao-panels": "none" };
const SOLUTION = solveKlotski(findLevel("opening-1").board);

/** A full class with the ranking on. Everyone has won the first puzzle, and begun all the others. */
async function fullClass(site) {
  const puzzles = `opening-1\n${"heng-dao-li-ma\n".repeat(MOST_PUZZLES - 1)}`;
  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles });
  await teacher.submit("[name=ranking]");
  const code = teacher.find("[data-class-code]").getAttribute("data-class-code");
  let pupil;
  for (let seat = 1; seat <= MOST_PUPILS; seat++) {
    pupil = site.visitor();
    await (await pupil.get("/join")).submit("#code", { code, name: `${seat}` });
    for (let number = 1; number <= MOST_PUZZLES; number++) {
      const turn = { key: randomToken(), rev: 0, command: number === 1 ? SOLUTION.join(" ") : CYCLE[0] };
      const { status } = await pupil.post(`/classes/${code}/${number}`, turn, AS_SCRIPT);
      if (status !== 200) throw new Error(`A first turn gave ${status}.`);
    }
  }
  return { teacher, list: await pupil.get(`/classes/${code}`), game: await pupil.get(`/classes/${code}/2`) };
}

/** The median CPU time of a request, in milliseconds. */
async function cpuOf(site, { visitor, address }, status, init, requests = REQUESTS) {
  const cookie = `player=${visitor.cookies.get("player")}`;
  const common = { cookie, origin: ORIGIN, ...AS_SCRIPT, "accept-encoding": "gzip" };
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    for (let i = 0; i < requests; i++) {
      const { headers, ...rest } = init(round * requests + i);
      const reply = await site.send(new Request(ORIGIN + address, { ...rest, headers: { ...common, ...headers } }));
      if (reply.status !== status) throw new Error(`${address} gave ${reply.status}.`);
    }
    const { user, system } = process.cpuUsage(before);
    rounds.push((user + system) / 1000 / requests);
  }
  return percentile(rounds, 0.5);
}

export async function benchClass() {
  const { store, calls } = watchStore(createStore(openSqlite(":memory:")));
  const site = createSite({ store, limiter: undefined });
  const { teacher, list, game } = await fullClass(site);
  let table = await teacher.reload();
  for (let next = await poll(table); next.status === 200; next = await poll(table)) table = next;

  const own = await (await site.visitor().get("/klotski/heng-dao-li-ma")).type(CYCLE.join(" "));
  const move = await cpuOf(site, own, 200, (i) => ({
    method: "POST",
    body: new URLSearchParams({ rev: i + 1, move: CYCLE[i % 4] }),
  }));
  const pages = { "the table": table, "the projector": await teacher.follow("Projector") };
  for (const [name, page] of Object.entries(pages)) {
    const headers = { "huarongdao-seen": stampOf(page) };
    calls.length = 0;
    await poll(page);
    const queries = calls.length;
    const cost = await cpuOf(site, page, 204, () => ({ headers }));
    report(
      `an unchanged poll of ${name}, 200 × 20`,
      `${(cost / move).toFixed(2)} moves, ${queries} query`,
      `${cost.toFixed(2)} ms against ${move.toFixed(2)}; target: 2 moves, 1 query`,
    );
  }

  await game.type(CYCLE[1]);
  const changed = await cpuOf(site, table, 200, () => ({ headers: { "huarongdao-seen": stampOf(table) } }), 3);
  report("a poll after one pupil's move, 200 × 20", `${(changed / move).toFixed(0)} moves`, `${changed.toFixed(0)} ms`);

  calls.length = 0;
  await list.reload();
  const readers = new Set(
    calls.flatMap(({ result }) => [result].flat().flatMap((row) => (row?.start && row.pupil) || [])),
  );
  report("pupils whose games a pupil's list reads", `${readers.size}`, "target: 1");
}
