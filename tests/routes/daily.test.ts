import { hash } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { dailySetup, FIRST_DAY } from "../../src/learning/daily.ts";
import { histogram } from "../../src/learning/daily-results.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import table from "../../src/puzzles/klotski/daily.json" with { type: "json" };
import easy from "../../src/puzzles/klotski/easy.json" with { type: "json" };
import { createKlotskiSolver } from "../../src/puzzles/klotski/solver/index.ts";
import { LEVELS } from "../../src/puzzles/registry/levels.ts";
import { openPostgres } from "../../src/store/postgres.ts";
import { createStore } from "../../src/store/store.ts";
import { POSTGRES } from "../support/needs.ts";
import { solvableByInversions, solveKlotski } from "../support/plain.ts";
import { dropDatabases, freshDatabase } from "../support/postgres.ts";
import { createSite } from "../support/site.ts";

const MONDAY = "/daily/2026-01-05/klotski";

function siteOn(time, overrides) {
  const site = createSite({ limiter: undefined, ...overrides });
  site.time.now = Date.parse(time);
  return site;
}

const solutions = new Map();
function win(page) {
  const { board } = page.game;
  if (!solutions.has(board)) solutions.set(board, solveKlotski(board));
  return page.play(solutions.get(board));
}
/** Wastes the first move of a solution, and starts again. */
const falseStart = async (page) => (await page.type(solveKlotski(page.game.board)[0])).type("restart");
const streak = async (me) => +(await me.get("/daily")).find("[data-streak]").getAttribute("data-streak");
const offered = async (me) => await me.get((await me.get("/daily")).find("#next").getAttribute("href"));
const result = async (me) => (await me.get("/daily/2026-01-05")).text("[data-result=klotski]");

afterAll(dropDatabases);

describe("the boards", () => {
  test.each([
    ["2026-01-01", "CCHH/CCHH/VSS./V.SS/HHHH", "0 11 3 9/5 2 13 1/8 6 7 12/14 4 10 15"],
    ["2026-03-01", "SSSV/VCCV/VCCV/HH.V/HHS.", "5 6 8 1/7 9 13 2/10 3 15 4/12 11 14 0"],
    ["2026-12-25", "SCC./SCCV/VHHV/VVVS/.VVS", "13 11 6 3/0 9 14 5/2 12 15 7/1 10 8 4"],
    ["2028-02-29", ".S.V/HHSV/HHCC/VVCC/VVSS", "0 2 12 10/7 11 15 5/1 8 14 4/6 13 3 9"],
    ["2040-07-02", "HHV./HHVS/SVS./VVCC/VSCC", "7 4 11 1/9 15 6 8/14 10 2 13/12 5 0 3"],
  ])("of %s never change", async (date, ...boards) => {
    const me = siteOn("2041-01-01").visitor();
    const pages = await Promise.all(["klotski", "numbers"].map((kind) => me.get(`/daily/${date}/${kind}`)));
    expect(pages.map(({ game }) => game.board)).toEqual(boards);
  });

  test("come from a table that never changes, with no level, mirror image or repeat", () => {
    const boards = table.flat();
    expect(hash("sha256", boards.join()).slice(0, 16)).toBe("793f65c75d85eda9");
    const mirror = (text) => text.replace(/[^/]+/g, (row) => [...row].reverse().join(""));
    const eitherWay = (text) => [text, mirror(text)].sort()[0];
    const levels = new Set(LEVELS.map(({ board }) => eitherWay(board)));
    expect(new Set(boards.map(eitherWay).filter((board) => !levels.has(board))).size).toBe(7 * 261);
  });

  test("that are easy never change either, and take five to seven moves", () => {
    const solver = createKlotskiSolver();
    const setups = easy.map((_, i) => dailySetup({ day: FIRST_DAY + i, kind: "easy" }));
    const boards = setups.map(({ puzzle, board }) => puzzle.writeBoard(board));
    expect([new Set(boards).size, hash("sha256", boards.join()).slice(0, 16)]).toEqual([730, "32a5b1f67902a6b7"]);
    const pars = setups.map(({ board }) => solver.solve(board, { unit: "moves", firstMoveOnly: true }).length);
    expect(new Set(pars)).toEqual(new Set([5, 6, 7]));
  });

  test("can all be solved, and grow longer from Monday to Sunday", () => {
    const solver = createKlotskiSolver();
    let yesterday = 0;
    for (let day = FIRST_DAY; day < FIRST_DAY + 7 * 262; day++) {
      const { length } = solver.solve(dailySetup({ day, kind: "klotski" }).board, {
        unit: "moves",
        firstMoveOnly: true,
      });
      if (new Date(day * DAY_MS).getUTCDay() === 1) expect(length).toBeLessThanOrEqual(12);
      else expect(length).toBeGreaterThan(yesterday);
      yesterday = length;
      const { puzzle, board } = dailySetup({ day, kind: "numbers" });
      expect(solvableByInversions(puzzle.writeBoard(board))).toBe(true);
    }
  });
});

test.each([
  ["/daily/2026-02-30/klotski", "“2026-02-30” is not a date"],
  ["/daily/2026-13-01", "is not a date"],
  ["/daily/tomorrow/numbers", "“tomorrow” is not a date"],
  ["/daily/2025-12-31/klotski", "The first ones are for 1 January 2026"],
  ["/daily/2026-03-02/numbers", "2 March 2026 has not begun"],
  ["/daily/2026-03-01/chess", "page"],
])("%s is a 404 that says why", async (address, cause) => {
  const page = await siteOn("2026-03-01T09:59:59Z").visitor().get(address);
  expect([page.status, page.text()]).toEqual([404, expect.stringContaining(cause)]);
});

test.each([
  [undefined, "2026-03-01T23:59:59Z", "2026-03-01"],
  ["Asia/Shanghai", "2026-03-01T15:59:59Z", "2026-03-01"],
  ["Asia/Shanghai", "2026-03-01T16:00:00Z", "2026-03-02"],
  ["Pacific/Kiritimati", "2026-03-01T10:00:00Z", "2026-03-02"],
  ["America/Los_Angeles", "2026-07-02T06:59:59Z", "2026-07-01"],
])("in %s at %s, today is %s", async (timeZone, time, date) => {
  const page = await offered(siteOn(time, { timeZone }).visitor());
  expect([page.address, page.status]).toEqual([`/daily/${date}/easy`, 200]);
});

test.each([
  ["America/Los_Angeles", "1 March", "Pacific Time"],
  ["Asia/Kolkata", "1 March", "India Standard Time"],
  ["Pacific/Auckland", "2 March", "New Zealand Time"],
  ...["", "Mars/Olympus", "+23:59", "%E0"].map((zone) => [zone, "2 March", "China Standard Time"]),
])("a browser that names the zone %j has %s marked as today, and is told of %s", async (zone, date, name) => {
  const me = siteOn("2026-03-01T18:29:59Z", { timeZone: "Asia/Shanghai" }).visitor();
  me.cookies.set("zone", zone);
  const page = await me.get("/daily/2026-03-01");
  expect(page.all("[aria-label*=today]").map((day) => day.getAttribute("aria-label"))).toEqual([`${date}, today`]);
  expect(page.text("#day-turns")).toContain(`New puzzles come at midnight, ${name}.`);
});

test("wins in Los Angeles on Monday morning and Tuesday evening are a streak of two", async () => {
  const site = siteOn("2026-01-05T09:00-08:00");
  const me = site.visitor();
  me.cookies.set("zone", "America/Los_Angeles");
  await win(await offered(me));
  site.time.now = Date.parse("2026-01-06T18:00-08:00");
  expect((await win(await offered(me))).text("[data-streak]")).toContain("2 days in a row");
  site.time.now = Date.parse("2026-01-07T23:59-08:00");
  expect(await streak(me)).toBe(2);
  site.time.now = Date.parse("2026-01-08T00:00-08:00");
  expect(await streak(me)).toBe(0);
});

test.each([
  ["05T23:59", "06T00:01", 1],
  ["06T00:01", "06T00:03", 1],
  ["06T00:05", "06T00:06", 0],
  ["05T20:00", "06T23:59", 1],
  ["05T20:00", "07T00:00", 0],
])("a puzzle of the 5th, first moved at %s and won at %s, stamps %i days", async (begun, won, days) => {
  const site = siteOn(`2026-01-${begun}Z`);
  const me = site.visitor();
  const page = await falseStart(await me.get("/daily/2026-01-05/easy"));
  site.time.now = Date.parse(`2026-01-${won}Z`);
  await win(page);
  expect([await streak(me), (await me.get("/daily")).all("[data-solved=onTime]").length]).toEqual([days, days]);
});

test("a streak goes on when the zone first appears and a date is skipped", async () => {
  const site = siteOn("2026-01-06T07:00+08:00");
  const me = site.visitor();
  await win(await offered(me));
  me.cookies.set("zone", "Asia/Shanghai");
  site.time.now += DAY_MS;
  expect(await streak(me)).toBe(1);
  await win(await offered(me));
  const stamped = (await me.get("/daily")).all("[data-solved=onTime]").map((day) => day.textContent);
  expect([await streak(me), stamped]).toEqual([2, ["5", "7"]]);
});

test("the easy puzzle has results of its own, and leads to a harder one", async () => {
  const me = siteOn("2026-01-05").visitor();
  const won = await win(await offered(me));
  expect([won.text("h1"), won.find("#next").getAttribute("href")]).toEqual(["Easy puzzle · 5 January", MONDAY]);
  const results = (await me.get("/daily")).all("[data-result]").map((each) => each.getAttribute("data-result"));
  expect([results, (await offered(me)).address]).toEqual([["easy"], MONDAY]);
});

test("the first attempt counts: neither a restart nor a replay washes out help or effort", async () => {
  const me = siteOn("2026-01-05").visitor();
  const start = await me.get(MONDAY);
  const par = solveKlotski(start.game.board).length;
  const begun = await falseStart(await start.type("hint"));
  expect((await me.get(MONDAY)).address).toBe(begun.address);
  await win(begun);
  const first = `First try: ${par + 1} moves · with helpYou are the first to solve it!`;
  expect(await result(me)).toBe(first);
  expect((await win(await me.get(MONDAY))).game).toMatchObject({ status: "won", moves: par });
  expect(await result(me)).toBe(first);
});

test("hints taken on the same board elsewhere count as help", async () => {
  const me = siteOn("2026-01-05").visitor();
  await (await me.get(`/play?board=${(await me.get(MONDAY)).game.board}`)).type("hint");
  await win(await me.get(MONDAY));
  expect(await result(me)).toContain("with help");
});

test("a result is compared with everyone's, and its line gives nothing away", async () => {
  const site = siteOn("2026-01-05");
  const [best, equal, slower, helped] = Array.from({ length: 4 }, () => site.visitor());
  const won = await win(await best.get(MONDAY));
  await win(await equal.get(MONDAY));
  await win(await falseStart(await slower.get(MONDAY)));
  await win(await (await helped.get(MONDAY)).type("hint"));
  expect(await result(best)).toContain("3 other players solved it. You did better than 2. You did just as well as 1.");
  expect(await result(slower)).toMatch(/You did better than 1\.$/);
  expect(await result(helped)).toMatch(/So did you!$/);
  expect((await best.get("/daily")).find("#line-klotski").getAttribute("value")).toBe(
    `Huarong Dao 2026-01-05 · ${won.game.moves} moves · no help http://school.test${MONDAY}?sender=en`,
  );
  expect((await site.visitor().get("/daily")).find(".results")).toBeNull();
});

test.skipIf(!POSTGRES)("two instances on PostgreSQL share one comparison", async () => {
  const url = await freshDatabase();
  const stores = [createStore(await openPostgres(url)), createStore(await openPostgres(url))];
  const [quick, slow] = stores.map((store) => siteOn("2026-01-05", { store }).visitor());
  await win(await quick.get(MONDAY));
  await win(await falseStart(await slow.get(MONDAY)));
  expect(await result(quick)).toContain("1 other player solved it. You did better than 1.");
  await Promise.all(stores.map((store) => store.close()));
});

test("a win shows the streak and the comparison to its owner alone, and leads to the other puzzle", async () => {
  const site = siteOn("2026-01-05");
  const won = await win(await site.visitor().get(MONDAY));
  expect(won.text("[data-streak]")).toContain("1 day in a row");
  expect(won.all(".results, #line-klotski")).toHaveLength(2);
  expect(won.find("#next").getAttribute("href")).toBe("/daily/2026-01-05/numbers");
  expect((await site.visitor().get(won.address)).find("[data-streak]")).toBeNull();
});

test("a streak counts days solved on their own day", async () => {
  const site = siteOn("2026-01-05T15:00:00Z", { timeZone: "Asia/Shanghai" });
  const me = site.visitor();
  await win(await me.get(MONDAY));
  site.time.now += 2 * 3_600_000;
  expect(await streak(me)).toBe(1);
  await win(await me.get("/daily/2026-01-06/klotski"));
  expect(await streak(me)).toBe(2);
  site.time.now += 2 * DAY_MS;
  await win(await me.get("/daily/2026-01-07/klotski"));
  expect(await streak(me)).toBe(0);
  const marks = (await me.get("/daily")).all("[data-solved]").map((day) => day.getAttribute("data-solved"));
  expect(marks).toEqual(["onTime", "onTime", "late"]);
});

test("one very long game does not squeeze the plot", () => {
  const tallies = [10, 12, 20, 5000].map((effort) => ({ effort, helped: false, players: 1 }));
  const bars = histogram({ win: { effort: 20 }, tallies }, 5);
  expect(bars.map(({ from, unaided, mine }) => [from, unaided, mine])).toEqual([
    [10, 3, true],
    [21, 0, false],
    [32, 0, false],
    [43, 0, false],
    [54, 1, false],
  ]);
});
