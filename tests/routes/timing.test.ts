import { expect, test } from "vitest";
import { solveNumbers } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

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
