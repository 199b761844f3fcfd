import { expect, test } from "vitest";
import { seeded } from "../../src/puzzles/random.ts";
import { HENG_DAO } from "../support/plain.ts";
import { NOOK, PENNANT } from "../support/plain-blocks.ts";
import { createSite } from "../support/site.ts";

const editor = (board) =>
  createSite({ limiter: undefined })
    .visitor()
    .get(`/editor${board ? `?board=${encodeURIComponent(board)}` : ""}`);
const draft = (page) => page.find("#bench [name=draft]").getAttribute("value");
const verdict = (page) => ["board", "par"].map((name) => page.find("#verdict").getAttribute(`data-${name}`));

/** Chooses a tool, and clicks these cells with it. */
async function use(start, shape, cells) {
  let page = start;
  for (const cell of cells.split(" ")) page = await page.submit(`#cell-${cell}`, { shape });
  return page;
}
const resize = (page, columns, rows) => page.submit("#tray-size button", { columns, rows });
const paste = (page, board) => page.submit("#text", { board });

test("a puzzle is made with plain forms alone: a tray, a wall, pieces and a goal", async () => {
  const simple = await editor();
  expect([simple.all("#shapes input").length, simple.find("#tools")]).toEqual([4, null]);
  let page = await resize(await simple.follow("Other trays and shapes"), 4, 3);
  expect(page.said).toMatch(/^The tray is now 4 wide and 3 high\./);
  page = await resize(page, 4, 4);
  page = await use(page, "wall", "a3 a4 b4");
  expect(page.said).toMatch(/^Wall, b4\./);
  page = await use(page, "piece", "a1 b1 a2 b2 d1 d2 c2 b3");
  expect(page.text("#verdict")).toContain("choose the Goal tool");
  page = await use(page, "goal", "a1");
  expect(page.said).toBe("Big square A, a1 to b2: choose the place that it must reach.");
  page = await use(page, "goal", "c1");
  expect(verdict(page)).toEqual([NOOK, "2"]);
  expect(page.text("#verdict")).toContain(
    "Par is 2 moves: the fewest possible. The goal: Put Big square A on c1 to d2.",
  );
  expect((await page.follow("Play this puzzle")).game.board).toBe(NOOK);
});

test("choosing a piece again ends it, so that the next may touch it", async () => {
  const page = await use(await editor("... to ..."), "piece", "a1 a1 b1 c1");
  expect(draft(page)).toBe("ABB-to-000");
  const ended = await (await use(await editor("... to ..."), "piece", "a1")).submit("#new-piece");
  expect(draft(await use(await ended.submit("#new-piece"), "piece", "b1"))).toBe("AB0-to-000");
});

test("a stroke paints a piece or walls at once, and carries a piece or its goal", async () => {
  let page = await editor(".../... to .../...");
  for (const [shape, stroke] of [
    ["piece", "a1 a2 b2"],
    ["wall", "c1 b1 a1"],
    ["erase", "b1"],
    ["goal", "a2 b2"],
  ])
    page = await page.submit("#cell-a1", { shape, stroke });
  expect(draft(page)).toBe("A01-AA0-to-0A1-0AA");
  expect(draft(await page.submit("#cell-a1", { shape: "move", stroke: "a1 b1" }))).toBe("0A1-0AA-to-0A1-0AA");
});

test("a place in the goal can be opened to any piece of its shape, closed again, and removed", async () => {
  const page = await editor("AB./... to .../..A");
  const any = await page.submit("[name=goal][value^=any]");
  expect([draft(any), draft(await any.submit("[name=goal][value^=only]"))]).toEqual([
    "AB0-000-to-000-00a",
    draft(page),
  ]);
  expect(draft(await any.submit("[name=goal][value^=drop]"))).toBe("AB0-000-to-000-000");
});

test("an edit that cannot be made says why and changes nothing, and any other can be undone", async () => {
  const page = await editor(NOOK);
  for (const [refused, cause] of [
    [await resize(page, 3, 3), /Corner B, or its goal, would not fit/],
    [await resize(page, 13, 3), /from 1 to 12/],
    [await resize(page, "", "x"), /from 1 to 12/],
    [await use(page, "wall", "a1"), /Big square A is on a1/],
    [await use(page, "wall", "c1"), /goal needs c1 for Big square A/],
    [await use(page, "piece", "a3"), /a3 is a wall/],
    [await use(page, "move", "a1 b3"), /no room for Big square A at b3/],
    [await use(page, "goal", "c1"), /c1 is empty/],
  ])
    expect([refused.status, refused.said, draft(refused)]).toEqual([422, expect.stringMatching(cause), draft(page)]);
  const erased = await use(page, "erase", "b2");
  expect([draft(erased), draft(await erased.submit("#undo"))]).toEqual([
    "000B-00BB-1C00-1100-to-0000-0000-1000-1100",
    draft(page),
  ]);
});

test("Pennant's start is judged for the classic goal, says so, and offers its own", async () => {
  const page = await paste(await editor(), PENNANT.split(" to ")[0]);
  expect(page.text("#verdict")).toContain(
    "Par is 33 moves: the fewest possible. The goal: Bring Cao Cao down to the exit.",
  );
  expect(page.said).toContain("the start of Pennant, whose own goal takes 59 moves");
  const offered = await page.follow("Use the goal of Pennant");
  expect([verdict(offered), offered.find(".known")]).toEqual([[PENNANT, "59"], null]);
  const mas = await paste(page, "zzzyy\nccddy\neffgg\neehhh\n..i..");
  expect(verdict(await mas.follow("Use the goal of Ma’s Puzzle"))[1]).toBe("23");
});

test("a classic board can be given another goal, and is classic again with its own", async () => {
  const moved = await use(await (await editor(HENG_DAO)).follow("Other trays"), "goal", "b1 a4");
  expect(verdict(moved)[0]).toBe("BAAC/BAAC/DEEF/DGHF/I..J to ..../..../..../AA../AA..");
  const back = await use(moved, "goal", "b1 b4");
  expect(verdict(back)).toEqual([HENG_DAO, "81"]);
  expect((await back.follow("Classic pieces only")).all("#shapes input")).toHaveLength(4);
});

test("random edits never fail, and never lose the board", async () => {
  const random = seeded(4);
  const pick = (items) => items[Math.floor(random() * items.length)];
  let page = await editor("AB../CC.#/.... to ..../...#/.aaa".replace(".aaa", "..aa"));
  for (let i = 0; i < 300; i++) {
    const before = draft(page);
    const cells = page.all("#board button").map((button) => button.getAttribute("value"));
    const stroke = Array.from({ length: pick([1, 1, 2, 4]) }, () => pick(cells)).join(" ");
    const goal = pick(page.all("[name=goal]"))?.getAttribute("value");
    const shape = pick(["piece", "piece", "piece", "wall", "move", "erase", "goal", "goal"]);
    page = await page.submit("#cell-a1", goal && i % 9 === 0 ? { goal } : { shape, stroke });
    expect([200, 422]).toContain(page.status);
    expect(draft(page)).toMatch(page.status === 200 ? /^(\w{4}-){3}to(-\w{4}){3}$/ : before);
  }
});
