import { expect, test } from "vitest";
import { solveNumbers } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const batch = (page, inputs) =>
  page.visitor.post(page.find("#play").getAttribute("action"), [
    ...page.all("#play [type=hidden]").map((field) => [field.getAttribute("name"), field.getAttribute("value")]),
    ...inputs,
  ]);
const timed = (ways, from, every) =>
  ways.flatMap((way, i) => [
    ["at", from + i * every],
    ["move", way],
  ]);
const ms = (page) => +page.find("#game").getAttribute("data-ms");

test("an input that changes nothing makes no other page stale", async () => {
  const first = await (await createSite().visitor().get(LEVEL)).type("b4D");
  let other = await first.reload();
  for (const command of ["redo", "gaps", "hint", "cao cao"]) other = await other.type(command);
  const moved = await first.type("c4D");
  expect([moved.status, moved.game.steps, moved.text()]).toEqual([200, 2, expect.stringContaining("Helped")]);
  await moved.type("redo");
  expect([(await first.type("c4D")).game.steps, (await other.type("undo")).status]).toEqual([2, 409]);
});

test("undo brings a restarted game back whole, even after a second slip", async () => {
  const site = createSite();
  const hinted = await (await (await site.visitor().get(LEVEL)).type("b4D")).type("hint");
  site.time.now += 30_000;
  const before = await (await hinted.type("c4D b5U")).type("undo");
  const restarted = await (await before.type("restart")).type("restart");
  expect([restarted.text("#clock"), restarted.text().includes("Helped")]).toEqual(["0:00", false]);
  const back = await (await (await restarted.type("a5R")).type("undo")).type("undo");
  expect([back.game, back.text("#clock"), back.text().includes("Helped")]).toEqual([before.game, "0:30", true]);
  expect((await back.type("redo")).game.steps).toBe(3);
});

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

test("only games really under way are offered to continue", async () => {
  const site = createSite();
  const me = site.visitor();
  await (await me.get(LEVEL)).type("gaps");
  await (await (await me.get("/klotski/opening-2")).submit("#choices button")).type("undo");
  await (await me.get("/numbers/3x3")).submit("#choices button");
  site.time.now += 1000;
  const latest = await (await me.get("/numbers/3x3?new")).submit("#choices button");
  expect((await me.get("/")).all(".cards a").map((card) => card.getAttribute("href"))).toEqual([latest.address]);
  expect((await me.get("/klotski")).text()).not.toContain("Under way");
});
