import { expect, test } from "vitest";
import { advisedMoves } from "../../src/play/coach.ts";
import { pastMoves } from "../../src/play/history.ts";
import { SolverBusy } from "../../src/solving/worker-queue.ts";
import { HENG_DAO, solveKlotski } from "../support/plain.ts";
import { filledIn } from "../support/reviews.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const data = (page, name) => page.find("#game").getAttribute(`data-${name}`);
const helped = (page) => page.text(".counts").includes("Helped");
const open = (address, site = createSite()) => site.visitor().get(address);

async function followHints(from) {
  const remaining = [];
  let page = from;
  while (page.game.status !== "won") {
    page = await page.submit("#hint");
    remaining.push(+data(page, "remaining"));
    page = await page.submit("#play-hint");
  }
  return { page, remaining };
}

test("hints win 横刀立马 in 81 moves", async () => {
  const { page, remaining } = await followHints(await open(LEVEL));
  expect([page.game.moves, helped(page)]).toEqual([81, true]);
  expect(remaining).toEqual(Array.from({ length: 81 }, (_, i) => 81 - i));
});

test("halfway through a move, a hint carries on for free", async () => {
  const solution = solveKlotski(HENG_DAO);
  const long = solution.findIndex((move) => move.length > 3);
  const page = await (await open(LEVEL)).type([...solution.slice(0, long), solution[long].slice(0, 3)].join(" "));
  const hinted = await page.type("提示");
  expect(hinted.game.moves + +data(hinted, "remaining")).toBe(81);
  expect((await hinted.submit("#play-hint")).game.moves).toBe(hinted.game.moves);
});

test("an inexact plan is kept, so that hints only ever count down", async () => {
  const site = createSite();
  let searches = 0;
  const solver = { ...site.solver, ask: (job) => site.solver.ask({ ...job, budgetMs: 5 + searches++ }) };
  const { page, remaining } = await followHints(await open("/numbers/6x3", createSite({ solver })));
  expect(remaining).toEqual([...new Set(remaining)].sort((a, b) => b - a));
  expect([page.game.steps, searches]).toEqual([remaining[0], 1]);
});

test("par fills in without holding up the page, and a number board's waits to be asked", async () => {
  const page = await open("/play?board=VCCV-VCCV-VVSV-VVSV-S00S");
  expect(page.text(".counts")).toContain("Working out par");
  await expect.poll(async () => (await page.follow("Refresh")).said).toContain("no solution");
  expect(data(await open(LEVEL), "par")).toBe("81");
  const tiles = await open("/play?board=8.6.7-2.5.4-3.0.1");
  const asked = await tiles.submit("#par");
  expect([data(tiles, "par"), data(asked, "par"), helped(asked)]).toEqual([null, "31", false]);
});

test("help is recorded, outlasts undo, and is cleared by restarting a level but not a deal", async () => {
  const level = await (await open(LEVEL)).type(solveKlotski(HENG_DAO).slice(0, 6).join(" "));
  const undone = await level.type("undo");
  expect([helped(undone), helped(await undone.type("restart"))]).toEqual([true, false]);
  expect(helped(await (await (await open("/numbers/3x3")).type("hint")).type("restart"))).toBe(true);
});

test("the solution is stepped through by links, and leaves the game as it is", async () => {
  const moved = await (await open("/play?board=1.2.3-4.5.6-0.7.8")).type("D");
  expect((await moved.visitor.get(`${moved.address}/solution`)).find("#replay")).toBeNull();
  const solution = await moved.submit("#solution");
  expect(solution.said).toContain("fewest possible is 3 steps");
  expect((await solution.follow("Step on")).said).toBe("1 of 2: Tile 4 up to a2.");
  expect((await solution.follow("End")).find("#replay").getAttribute("data-board")).toBe("1 2 3/4 5 6/7 8 0");
  const back = await solution.follow("Back");
  expect([back.game, helped(back)]).toEqual([moved.game, true]);
});

test("a review marks the costly move, and a watcher sees it only after the win", async () => {
  const site = createSite();
  const playing = await (await open("/play?board=1.2.3-4.5.6-7.0.8", site)).type("D");
  const address = `${playing.address}/review`;
  expect((await open(address, site)).status).toBe(403);
  expect((await playing.visitor.get(address)).find(".plot")).toBeNull();
  const won = await playing.type("UL");
  const review = await open(address, site);
  expect(review.all(".plot circle")).toHaveLength(1);
  expect((await review.follow("Move 1")).said).toMatch(/cost 2 steps\.$/);
  expect(helped(await won.reload())).toBe(false);
});

test("a review of a large board says that it estimates", async () => {
  const review = await filledIn(await (await (await open("/numbers/7x7")).submit("#choices button")).submit("#review"));
  expect(review.text()).toContain("These distances are estimates");
});

test("a busy solver asks the player to try again, and marks nothing", async () => {
  const site = createSite({ solver: { ask: () => Promise.reject(new SolverBusy()), peek: () => undefined } });
  const page = await (await open(LEVEL, site)).submit("#hint");
  expect([page.said, helped(page)]).toEqual([expect.stringContaining("try again"), false]);
});

test("the solution counts a move that carries on as the hint does", async () => {
  const hinted = await (await (await open(LEVEL)).type("b4D c4D b3D")).type("hint");
  expect(data(hinted, "remaining")).toBe("81");
  expect((await hinted.type("solution")).said).toContain("fewest possible is 81 moves");
});

test("a hinted 5×5 has one figure on any instance, and no costly move", async () => {
  const site = createSite();
  const { page } = await followHints(await open("/numbers/5x5", site));
  const solver = {
    ...site.solver,
    ask: (job) => site.solver.ask({ ...job, budgetMs: 1 }),
    peek: (job) => site.solver.peek({ ...job, budgetMs: 1 }),
  };
  const review = await filledIn(await open(`${page.address}/review`, createSite({ store: site.store, solver })));
  expect(review.said).toContain(`At most ${page.text("#fewest")} steps`);
  expect(review.text()).toContain("Costly moves: none");
});

test("a fragment's request that only a whole page can answer loads that page", async () => {
  const { visitor, address } = await (await open(LEVEL)).type("b4D");
  for (const page of [`${address}/solution?at=1`, `${address}/history`, "/"]) {
    const reply = await visitor.get(page, { "hx-request": "true" });
    expect([reply.html, reply.headers.get("hx-redirect")]).toEqual(["", page]);
  }
});

test("a level's card shows one game's stars and best", async () => {
  const visitor = createSite().visitor();
  const solution = solveKlotski(HENG_DAO);
  await (await visitor.get(LEVEL)).play(["b4D", "c4D", "b5U", "c5U", ...solution]);
  await (await visitor.get(LEVEL)).type(solution.join(" "));
  expect((await visitor.get("/klotski")).text(`.card[href="${LEVEL}"]`)).toContain("★★☆, Best 85");
});

test("hints that were followed before a detour and a restart are still no mistakes", async () => {
  const site = createSite();
  let page = await open("/numbers/5x5", site);
  for (let i = 0; i < 12; i++) page = await (await page.type("hint")).submit("#play-hint");
  const advised = page.game.moves;
  page = await page.type("hint");
  const detour = page.all("#choices button").map((button) => button.getAttribute("value"));
  // At right angles to the last move, so that it is a move of its own.
  const upright = /[UD]\d*$/.test(page.find("#share-link").getAttribute("value"));
  page = await page.type(detour.findLast((move) => /[UD]/.test(move) !== upright && move !== data(page, "hint")));
  page = await (await (await page.type("hint")).type("restart")).type("undo");
  page = await page.type("hint");
  const { game } = await site.store.games.find(page.address.split("/").at(-1));
  const moves = pastMoves(game);
  expect(advisedMoves(game, moves).slice(0, advised)).toEqual([...Array(advised).keys()]);
});

test("Back from the solution to a link leads to the game that was helped", async () => {
  const link = "/play?board=4.1.3-7.2.6-0.5.8";
  const { visitor, address } = await (await open(link)).type("solution");
  const back = await visitor.get(link);
  expect([`${back.address}/solution`, back.text(".helped")]).toEqual([address, "Helped"]);
  await back.type("D");
  expect((await visitor.get(link)).address).toBe(link);
});

test("a solution whose game has moved on along it starts afresh", async () => {
  const hinted = await (await open(LEVEL)).type("hint");
  const solution = await hinted.type("solution");
  await hinted.submit("#play-hint");
  const step = await solution.visitor.get(solution.find("#next").getAttribute("href"), { "hx-request": "true" });
  expect(step.headers.get("hx-redirect")).toBe(solution.address);
});
