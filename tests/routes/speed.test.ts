import { expect, test } from "vitest";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweep } from "../../src/server/expiry.ts";
import { solveNumbers } from "../support/plain.ts";
import { filledIn } from "../support/reviews.ts";
import { createSite } from "../support/site.ts";

const cells = (page, selector) =>
  page.all(`${selector} tr`).map((row) => [...row.children].map((cell) => cell.textContent.trim()));

/** A player of 3×2 deals, on a site whose clock they move. */
function solver(overrides = {}) {
  const site = createSite({ limiter: undefined, ...overrides });
  const me = site.visitor();
  const seen = new Set();

  /** A board that they have not met, and that takes more than one step. */
  async function deal() {
    site.time.now += 60_000;
    const page = await me.get("/numbers/3x2?new");
    const usable = !seen.has(page.game.board) && page.address.includes("sig=") && waysOf(page).length > 1;
    seen.add(page.game.board);
    return usable ? page : await deal();
  }

  /** The first step starts the clock, and the rest come `ms` later. */
  async function win(page, ms) {
    const [first, ...rest] = waysOf(page);
    const begun = await page.type(first);
    site.time.now += ms;
    return await begun.submit("#play", timed(rest, ms));
  }

  const solve = async (ms) => await win(await deal(), ms);
  const begin = async () => await (await deal()).submit("#choices button");
  return { site, me, deal, win, solve, begin };
}

const waysOf = (page) => solveNumbers(page.game.board).map(([way]) => way);
const timed = (ways, at) =>
  ways.flatMap((way) => [
    ["at", `${at}`],
    ["move", way],
  ]);

test("a win shows and says its time, its pace and a split for each row", async () => {
  const site = createSite();
  let page = await site.visitor().get("/play?board=1.2.0-4.5.3-7.8.6");
  for (const way of ["R", "L", "U", "U"]) {
    page = await page.type(way);
    site.time.now += 1239;
  }
  expect(page.said).toContain("3.71 seconds, 1.08 steps a second. Rows finished at 2.47, 3.71, 3.71 seconds.");
  expect(page.all("#figures dl div").map((split) => split.textContent)).toEqual([
    "Row 12.47",
    "Row 23.71",
    "Row 33.71",
  ]);
  expect(page.said).not.toContain("record");

  page.visitor.cookies.set("hrd-brief", "1");
  expect((await page.reload()).said).toMatch(/steps a second\.$/);
  page.visitor.cookies.set("hrd-hide-clock", "1");
  expect((await page.reload()).said).not.toContain("second");
});

test("a win with no measured time has no figures", async () => {
  const page = await (await createSite().visitor().get("/play?board=1.2.3-4.5.6-7.0.8")).type("L");
  expect([page.game.status, page.find("#figures")]).toEqual(["won", null]);
});

test("reviewing a solve and practising it leave its record standing", async () => {
  const { me, solve } = solver();
  const first = await solve(5000);
  await filledIn(await me.get(`${first.address}/review`));
  const over = await me.get(`${first.address}/practice?at=${first.game.moves}`);
  await (await over.follow("Play this board again")).submit("#choices button");
  expect((await solve(9000)).said).not.toContain("best time");
});

test("a record is told to its holder alone, and only when it is beaten by a hundredth", async () => {
  const { site, solve, deal, win } = solver();
  const first = await solve(9005);
  expect(first.said).toContain("New record: best time, fewest steps!");
  expect((await solve(9001)).said).not.toContain("best time");
  expect((await win(await (await deal()).type("hint"), 2000)).said).not.toContain("record");
  expect((await solve(8990)).text("#figures .record")).toContain("best time");
  expect((await solve(9500)).text("#figures .record")).toContain("best average of 5");

  expect((await first.reload()).text("#figures .record")).toContain("best time");
  const watched = await site.visitor().get(first.address);
  expect([watched.text("#figures .time p"), watched.find(".record")]).toEqual([expect.stringContaining("9.00"), null]);
});

test("a solve's win shows and says the averages up to it, to its owner alone", async () => {
  const { site, me, solve, deal, win } = solver();
  for (const ms of [10_000, 20_000, 30_000]) await solve(ms);
  expect((await solve(70_000)).find("#averages")).toBeNull();
  const fifth = await solve(5000);
  expect([fifth.text("#averages"), fifth.said]).toEqual([
    "Average of 5: 20.00 seconds.",
    expect.stringContaining("Average of 5: 20.00 seconds."),
  ]);

  for (let i = 0; i < 5; i++) await solve(11_000);
  await win(await (await deal()).type("hint"), 1000);
  const twelfth = await win(await (await deal()).type("hint"), 1000);
  expect(twelfth.text("#averages")).toBe("Average of 5: No result.Average of 12: No result.");
  expect((await fifth.reload()).text("#averages")).toBe("Average of 5: 20.00 seconds.");
  expect((await site.visitor().get(fifth.address)).find("#averages")).toBeNull();
  expect((await win(await me.get("/play?board=1.2.3-0.4.5"), 1000)).find("#averages")).toBeNull();

  me.cookies.set("hrd-hide-clock", "1");
  const hidden = await solve(9000);
  expect([hidden.said.includes("Average"), hidden.all(".time#averages").length]).toEqual([false, 1]);
});

test("averages drop the best and the worst, and a solve with a fault is the worst", async () => {
  const { me, solve, begin, deal, win } = solver();
  const bests = async () => cells(await me.get("/me"), ".bests").slice(1);
  for (const ms of [10_000, 20_000, 30_000, 70_000]) await solve(ms);
  await begin();
  // That game is still under way.
  expect((await bests())[1]).toEqual(["Average of 5", "–", "–"]);

  await solve(5000);
  expect(await bests()).toEqual([
    ["Single", "0:05.00", "0:05.00"],
    ["Average of 5", "0:40.00", "0:40.00"],
    ["Average of 12", "–", "–"],
  ]);

  await win(await (await deal()).type("hint"), 1000);
  expect((await bests()).slice(0, 2)).toEqual([
    ["Single", "Helped", "0:05.00"],
    ["Average of 5", "No result", "0:40.00"],
  ]);

  for (let i = 0; i < 10; i++) await solve(11_000);
  // The last twelve are 5 s, the helped one, and ten of 11 s.
  expect((await bests())[2]).toEqual(["Average of 12", "0:11.00", "0:11.00"]);
});

test("a restart does not hide a bad start, and a deal that was only read is no solve", async () => {
  const { me, solve, begin, deal, win } = solver();
  await win(await (await begin()).type("restart"), 3000);
  await (await begin()).type("restart");
  await (await deal()).type("board");
  await solve(4000);
  await solve(10);
  const times = cells(await me.get("/me"), ".solves").map((row) => row[1]);
  expect(times).toEqual(["Time", "Not timed", "0:04.00", "Abandoned", "Not a first try"]);
});

test("a question about an old win neither reorders the solves nor abandons the game under way", async () => {
  const { site, me, solve, begin } = solver();
  const old = await solve(3000);
  await solve(4000);
  await begin();
  site.time.now += 1000;
  await old.type("time");
  expect(cells(await me.get("/me"), ".solves").map((row) => row[1])).toEqual(["Time", "0:04.00", "0:03.00"]);
});

test("a solve links to its review for as long as its moves are kept", async () => {
  const { site, me, solve } = solver();
  const won = await solve(3000);
  const review = await me.get((await me.get("/me")).find(".solves a").getAttribute("href"));
  expect([review.status, review.address]).toEqual([200, `${won.address}/review`]);
  site.time.now += 182 * DAY_MS;
  await sweep(site.store, site.time.now);
  const later = await me.get("/me");
  expect([cells(later, ".solves")[1][1], later.find(".solves a")]).toEqual(["0:03.00", null]);
});

test("the CSV has every solve, dated in the site's time zone, and nobody else's", async () => {
  const { site, me, solve, begin } = solver({ timeZone: "Asia/Shanghai" });
  await begin();
  const won = await solve(12_349);
  const { html, headers } = await (await me.get("/me")).follow("CSV");
  const [header, abandoned, solved, end] = html.split("\r\n").map((line) => line.split(","));
  expect(headers.get("content-disposition")).toContain("huarongdao-solves.csv");
  expect(header.slice(0, 5)).toEqual(["Size", "Solve", "Date", "Seconds", "Not counted"]);
  expect(abandoned.slice(0, 5)).toEqual(["3x2", "1", "2026-01-01 08:01", "", "Abandoned"]);
  expect([solved[3], solved[5], solved.at(-1), end]).toEqual([
    "12.34",
    `${won.game.steps}`,
    `http://school.test${won.address}`,
    [""],
  ]);
  expect((await site.visitor().get("/me/solves.csv")).html.trim().split("\r\n")).toHaveLength(1);
});

test("long series come in pages, each with its plot", async () => {
  const { me, solve } = solver();
  for (let i = 0; i < 103; i++) await solve(5000 + i * 10);
  const extent = (page) => {
    const numbers = cells(page, ".solves").map(([label]) => Number.parseInt(label, 10));
    return [numbers[1], numbers.at(-1), page.all(".solves-plot circle").length];
  };
  const own = await me.get("/me");
  const newest = await own.follow("All solves");
  const oldest = await newest.follow("Older");
  expect([own, newest, oldest].map(extent)).toEqual([
    [103, 92, 12],
    [103, 4, 100],
    [3, 1, 3],
  ]);
  expect(oldest.text()).not.toContain("Older");
  for (const rest of ["3x2?page=3", "3x2?page=0", "3x2?page=two", "opening-1"])
    expect((await me.get(`/me/solves/${rest}`)).status).toBe(404);
  expect((await me.get("/me/solves/9x9")).text()).toContain("No solves");
});

test("the script gets a new deal in one reply, signed and with nothing left out", async () => {
  const { me, win } = solver();
  const reply = await me.get("/numbers/3x2?new", { "hx-request": "true" });
  expect([reply.said, reply.all("#restart, #solution, #command").length]).toEqual([expect.stringMatching(/^New b/), 3]);
  expect((await win(reply, 5000)).said).toContain("New record");
});

test("only a game on its own offers Space a deal", async () => {
  const { site, me, begin } = solver();
  const offered = (page) => page.find("#speed")?.getAttribute("data-deal") ?? null;
  const own = await begin();
  expect(offered(own)).toBe("/numbers/3x2?new");

  const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "3x3" });
  const code = teacher.find("[data-class-code]").getAttribute("data-class-code");
  const pupil = site.visitor();
  await (await pupil.get(`/join?code=${code}`)).submit("#name", { code, name: "Mei" });
  for (const page of [
    await site.visitor().get(own.address),
    await pupil.get(`/classes/${code}/1`),
    await me.get("/daily/2026-01-01/numbers"),
    await me.get("/learn/first-tiles/3"),
  ])
    expect(offered(page)).toBeNull();
});

test.each([
  [[20_000, 28_100, 28_110, 28_110, 40_000], "0:28.11"],
  [[9000, 10_009, 10_009, 10_019, 59_997], "0:10.00"],
])("the average of %j cuts each time and rounds the mean, and is the only one shown", async (times, average) => {
  const { me, solve } = solver();
  for (const ms of times) await solve(ms);
  const shown = cells(await me.get("/me"), "main").filter((row) => /^Average of 5|last five/.test(row.join()));
  expect(shown).toEqual([["Average of 5", average, average]]);
});
