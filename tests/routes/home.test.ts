import { describe, expect, test } from "vitest";
import { COURSES, exercisesOf } from "../../src/learning/courses.ts";
import { findLevel } from "../../src/puzzles/registry/levels.ts";
import { ENGINES, siteOn } from "../support/engines.ts";
import { solveKlotski } from "../support/plain.ts";
import { newClass } from "../support/school.ts";
import { createSite } from "../support/site.ts";

const HARD = "/klotski/heng-dao-li-ma";
const ONE_STEP = "/play?board=1.2.3-4.5.6-7.0.8";

const win = (page) => page.play(solveKlotski(page.game.board));
const move = (page) => page.submit("#choices button");
const links = (page, selector) => page.all(`${selector} a`).map((link) => link.getAttribute("href"));

/** Games are ordered by when they were last played, so time passes before each is opened. */
function player(site = createSite({ limiter: undefined })) {
  const me = site.visitor();
  function open(address) {
    site.time.now += 1000;
    return me.get(address);
  }
  return { site, me, open };
}

async function followHints(start) {
  let page = start;
  for (let i = 0; i < 500 && page.game.status === "playing"; i++) page = await (await page.type("hint")).type("play");
  expect(page.game.status).toBe("won");
  return page;
}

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
  await followHints(await me.get(first));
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

test("the latest thing done decides, whether it was won or left unfinished", async () => {
  const { me, open } = player();
  const hard = await move(await open(HARD));
  await win(await open("/klotski/opening-1"));
  expect(await next(me)).toBe("/klotski/opening-2");
  await move(await open(HARD));
  expect(await next(me)).toBe(hard.address);
});

test("an unfinished class puzzle leads to the class's page", async () => {
  const { site, me, open } = player();
  await move(await open(HARD));
  const { join, first, code } = await newClass(site);
  await join(me, "Ann", { mine: "on" });
  const game = await move(await open(first));
  expect(await next(me)).toBe(`/classes/${code}`);
  expect((await me.post(`${game.address}/aside`, {})).status).toBe(400);
});

test("a player of numbers is dealt another board of their size", async () => {
  const { me, open } = player();
  await win(await open("/klotski/opening-1"));
  await (await open(ONE_STEP)).type("L");
  expect([await next(me), await next(me, "/klotski")]).toEqual(["/numbers/3x3?new", "/klotski/opening-2"]);
  await followHints(await open("/numbers/3x2"));
  expect((await me.get(await next(me))).game.board).toMatch(/^\d \d \d\/\d \d \d$/);
});

test.each(COURSES)("an unfinished exercise of $puzzle is named", async ({ lessons }) => {
  const { me, open } = player();
  const game = await move(await open(`/learn/${lessons.at(-1).exercises[0].id}`));
  expect([await next(me), (await me.get("/")).text("#next")]).toEqual([
    game.address,
    expect.stringContaining(game.text("h1")),
  ]);
});

test("the Huarong Dao course ends at a level that takes some thought", async () => {
  const { me, open } = player();
  const won = await win(await open(`/learn/${exercisesOf("klotski").at(-1).id}`));
  const onward = await me.get(won.find("#next").getAttribute("href"));
  expect([await next(me), await next(me, "/klotski")]).toEqual([onward.address, onward.address]);
  const { par } = findLevel(onward.address.split("/").at(-1));
  expect(par).toBeGreaterThanOrEqual(15);
  expect(par).toBeLessThanOrEqual(40);
});

test("the number course ends at a new 4×4", async () => {
  const { me, open } = player();
  const won = await followHints(await open(`/learn/${exercisesOf("numbers").at(-1).id}`));
  for (const address of [won.find("#next").getAttribute("href"), await next(me)]) {
    expect((await me.get(address)).game.board?.split(/[ /]/)).toHaveLength(16);
  }
  expect((await me.get("/next/chess")).status).toBe(404);
});

describe.each(ENGINES)("putting a game aside, on %s", (engine) => {
  test("it is no longer offered, loses nothing, and comes back when it is played", async () => {
    const { me, open } = player(await siteOn(engine));
    await win(await open("/klotski/opening-1"));
    const hard = await move(await open(HARD));
    const home = await (await me.get("/")).submit(".put-aside button");
    expect(home.said).toContain(`“${hard.text("h1")}” aside`);
    expect([await next(me), links(await me.get("/play"), ".resumes")]).toEqual(["/klotski/opening-2", []]);
    expect(links(await me.get("/me"), "#put-aside")).toEqual([hard.address]);
    expect([(await open(HARD)).game, await next(me)]).toEqual([hard.game, "/klotski/opening-2"]);

    // This page was loaded before the game was put aside.
    expect((await move(hard)).status).toBe(200);
    expect([await next(me), links(await me.get("/me"), "#put-aside")]).toEqual([hard.address, []]);
  });

  test("a deal can still be found and won after a new one is begun", async () => {
    const { me, open } = player(await siteOn(engine));
    const first = await move(await open("/numbers/3x3"));
    expect((await (await me.get("/me")).submit(".put-aside button")).address).toMatch(/^\/me\?/);
    await move(await open("/numbers/3x3?new"));
    expect(links(await me.get("/me"), "#put-aside")).toEqual([first.address]);
    await followHints(await open(first.address));
    expect(links(await me.get("/me"), "#put-aside")).toEqual([]);
  });
});

test("only its owner can put a game aside, and the way back stays on the site", async () => {
  const { site, me, open } = player();
  const { address } = await move(await open(HARD));
  const won = await (await open(ONE_STEP)).type("L");
  const replies = [
    await site.visitor().post(`${address}/aside`, {}),
    await me.post(`${address}/aside`, { back: "//elsewhere.test" }),
    await me.post(`${won.address}/aside`, {}),
    await me.post("/games/none/aside", {}),
  ];
  expect(replies.map(({ status }) => status)).toEqual([403, 400, 409, 404]);
  expect(links(await me.get("/me"), "#put-aside")).toEqual([]);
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
