import { expect, test } from "vitest";
import { solveKlotski } from "../support/plain.ts";
import { createSite } from "../support/site.ts";

const win = (page) => page.play(solveKlotski(page.game.board));

/** Where a menu's one main button leads. */
async function next(me, menu = "/") {
  const buttons = (await me.get(menu)).all(".primary");
  expect(buttons.map((button) => button.matches("a#next"))).toEqual([true]);
  return buttons[0].getAttribute("href");
}

test("a newcomer is led to the first lesson, and from there to the next exercise", async () => {
  const me = createSite().visitor();
  const first = await next(me);
  expect(first).toMatch(/^\/learn\//);
  let page = await me.get(first);
  for (let i = 0; i < 20 && page.game.status === "playing"; i++) page = await (await page.type("hint")).type("play");
  expect(page.game.status).toBe("won");
  expect(await next(me)).toMatch(/^\/learn\//);
  expect(await next(me)).not.toBe(first);
});

test("a game under way comes first, and a cleared level leads to the next", async () => {
  const me = createSite().visitor();
  const begun = await (await me.get("/klotski/opening-1")).type(
    solveKlotski((await me.get("/klotski/opening-1")).game.board)[0],
  );
  expect(await next(me)).toBe(begun.address);
  await win(begun);
  expect([await next(me), await next(me, "/klotski")]).toEqual(["/klotski/opening-2", "/klotski/opening-2"]);
});

test("a first win on a number board leads to the easiest level", async () => {
  const me = createSite().visitor();
  await (await me.get("/play?board=1.2.3-4.5.6-7.0.8")).type("L");
  expect([await next(me), await next(me, "/klotski")]).toEqual(["/klotski/opening-1", "/klotski/opening-1"]);
});

test("someone who comes for the daily puzzles is led to today's", async () => {
  const site = createSite();
  site.time.now = Date.UTC(2026, 0, 5);
  const me = site.visitor();
  await win(await me.get("/daily/2026-01-05/klotski"));
  expect(await next(me)).toBe("/daily/2026-01-05/numbers");
  site.time.now = Date.UTC(2026, 0, 6);
  expect(await next(me)).toBe("/daily/2026-01-06/easy");
  expect((await me.get("/me")).text(".achievements")).toContain("Days in a row, 1");
});

test("the home page shows the two games", async () => {
  const cards = (await createSite().visitor().get("/")).all(".card").map((card) => card.getAttribute("href"));
  expect(cards).toEqual(["/klotski", "/numbers"]);
});

test("only games really under way are offered to continue", async () => {
  const site = createSite();
  const me = site.visitor();
  await (await me.get("/klotski/heng-dao-li-ma")).type("gaps");
  await (await (await me.get("/klotski/opening-2")).submit("#choices button")).type("undo");
  await (await me.get("/numbers/3x3")).submit("#choices button");
  site.time.now += 1000;
  const latest = await (await me.get("/numbers/3x3?new")).submit("#choices button");
  expect((await me.get("/play")).all(".cards a").map((card) => card.getAttribute("href"))).toEqual([latest.address]);
  expect((await me.get("/klotski")).text()).not.toContain("Under way");
});
