import { expect, test } from "vitest";
import { solveNumbers } from "../support/plain.ts";
import { raceWith, SHORT, startRound } from "../support/races.ts";
import { createSite } from "../support/site.ts";

const batch = (page, inputs, headers) =>
  page.visitor.post(
    page.find("#play").getAttribute("action"),
    [
      ...page.all("#play [type=hidden]").map((field) => [field.getAttribute("name"), field.getAttribute("value")]),
      ...inputs,
    ],
    headers,
  );
const timed = (ways, from, every) =>
  ways.flatMap((way, i) => [
    ["at", from + i * every],
    ["move", way],
  ]);
const ms = (page) => +page.find("#game").getAttribute("data-ms");

async function dealt() {
  const site = createSite();
  const page = await site.visitor().get("/numbers/3x3");
  const ways = solveNumbers(page.game.board).map(([way]) => way);
  const best = async () => (await page.visitor.get("/numbers")).all(".data td")[1].textContent;
  return { site, page, ways, best };
}

test("a game played offline keeps the times of its inputs", async () => {
  const { page, ways, best } = await dealt();
  const won = await batch(page, timed(ways, 5000, 1001));
  const expected = 1001 * (ways.length - 1);
  expect([ms(won), won.text("#clock"), await best()]).toEqual([
    expected,
    expect.stringMatching(/^0:\d\d\.\d\d$/),
    won.text("#clock"),
  ]);
});

test.each([
  [900, 10_000],
  [1100, 11_100],
])("times that are %i ms short of what the server saw give %i ms", async (short, expected) => {
  const site = createSite();
  const page = await batch(await site.visitor().get("/play?board=1.2.3-4.5.6-0.7.8"), timed(["L"], 0, 0));
  site.time.now += 10_000 + short;
  expect(ms(await batch(page, timed(["L"], 10_000, 0)))).toBe(expected);
});

test("no time record comes from a batch without times, or from more than 40 steps a second", async () => {
  const untimed = await dealt();
  const begun = await untimed.page.type(untimed.ways[0]);
  untimed.site.time.now += 30_000;
  await batch(
    begun,
    untimed.ways.slice(1).map((way) => ["move", way]),
  );
  const fast = await dealt();
  await batch(fast.page, timed(fast.ways, 0, 20));
  expect([await untimed.best(), await fast.best()]).toEqual(["–", "–"]);
});

test("without script, the server's own times set a record", async () => {
  const { site, page, ways, best } = await dealt();
  let played = page;
  for (const way of ways) {
    site.time.now += 1000;
    played = await played.type(way);
  }
  expect(await best()).toBe(`0:${String(ways.length - 1).padStart(2, "0")}.00`);
});

/** Sends each request's moves, made at `times`, so that it arrives at `arrives`. Gives the page after the last. */
async function deliver(requests) {
  const site = createSite();
  const began = site.time.now;
  let page = await site.visitor().get("/play?board=1.2.3-4.5.6-0.7.8");
  // The gap goes up and down, and the last two moves win.
  const count = requests.flatMap(({ times }) => times).length;
  const ways = [..."DU".repeat(count / 2 - 1), ..."LL"];
  for (const { times, sent = times.at(-1), arrives = sent } of requests) {
    site.time.now = began + arrives;
    const inputs = times.flatMap((at) => timed([ways.shift()], at, 0));
    page = await batch(page, inputs, { "huarongdao-sent": `${sent}` });
  }
  return page;
}
const START = { times: [0] };
const quickly = Array.from({ length: 19 }, (_, i) => 100 + i);

test.each([
  ["a wait for the network is not charged", 35_000, [{ times: [10_000, 20_000, 35_000], sent: 60_000 }]],
  ["nor is a wait of a day", 35_000, [{ times: [10_000, 20_000, 35_000], sent: 86_400_000 }]],
  ["nor is a request that was held up", 3000, [{ times: [1000, 2000, 3000], arrives: 17_000 }]],
  [
    "nor are moves that waited behind such a request",
    3000,
    [
      { times: [1000], sent: 20_000, arrives: 34_000 },
      { times: [2000, 3000], sent: 34_000 },
    ],
  ],
  ["a delay longer than the script allows is charged", 19_000, [{ times: [1000, 2000, 3000], arrives: 19_000 }]],
  ["a slowed clock is not believed", 12_000, [2000, 4000, 6000].map((at) => ({ times: [at], arrives: 2 * at }))],
  ["nor is a wait after impossibly quick moves", 30_000, [{ times: quickly, sent: 30_000 }]],
  ["nor is a request that left before its moves", 60_000, [{ times: [1000, 2000, 3000], sent: 0, arrives: 60_000 }]],
])("%s: %i ms", async (_, expected, requests) => {
  expect(ms(await deliver([START, ...requests]))).toBe(expected);
});

test("a form that is sent again later is a repeat, and the running clock counts the wait", async () => {
  const page = await createSite().visitor().get("/play?board=1.2.3-4.5.6-0.7.8");
  await batch(page, timed(["L"], 0, 0), { "huarongdao-sent": "5000" });
  const again = await batch(page, timed(["L"], 0, 0), { "huarongdao-sent": "6000" });
  expect([again.status, again.game.steps, again.text("#clock")]).toEqual([200, 1, "0:05"]);
});

test("a race keeps the server's time, however long the moves waited", async () => {
  const site = createSite();
  const { host, address, racers } = await raceWith(site, ["Ann", "Bo"], { puzzles: SHORT });
  await startRound(site, host, address);
  const page = await racers[0].get(address);
  site.time.now += 30_000;
  const won = await batch(page, timed(["L", "L"], 0, 1000), { "huarongdao-sent": "30000" });
  expect(ms(won)).toBeGreaterThanOrEqual(30_000);
});
