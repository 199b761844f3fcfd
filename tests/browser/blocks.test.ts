import { expect, test } from "vitest";
import { confirmed, drag, drawnAt, focused, inBrowser, said } from "../support/browser.ts";
import { NOOK } from "../support/plain-blocks.ts";

const play = (board) => `/play?board=${encodeURIComponent(board)}`;
const drafted = (page, link) => page.waitForSelector(`#bench [name=draft][value="${link}"]`, { state: "attached" });

inBrowser("block puzzles", ({ open, network }) => {
  test("a corner piece is dragged round a wall by any of its cells, before the server has answered", async () => {
    const page = await open(play(".A#../AA#../...../..... to ..#.A/..#AA/...../....."));
    network.delay = 300;
    await drag(page, "a2", [
      [0, 2],
      [3, 2],
      [3, 0],
    ]);
    await expect.poll(() => drawnAt(page, 0)).toEqual([4, 0]);
    await expect
      .poll(async () => [await page.textContent("#cell-d2"), await page.textContent("#cell-c1")])
      .toEqual(["d2, Corner A", "c1, Wall"]);
    await confirmed(page, { moves: 1, steps: 7, status: "won" });
  });

  test("keys find the goal's piece and the exit, and a wall says that it is in the way", async () => {
    const page = await open(play(NOOK));
    await page.focus("#cell-d1");
    await page.keyboard.press("ArrowRight");
    await said(page).toBe("Exit.");
    await page.keyboard.press("Shift+ArrowDown");
    await confirmed(page, { moves: 1 });
    expect(await focused(page)).toBe("cell-d2");
    await page.keyboard.press("c");
    expect(await focused(page)).toBe("cell-a1");
    await page.keyboard.press("Shift+ArrowDown");
    await said(page).toContain("a wall is in the way");
  });

  test("the editor's tools paint and carry by dragging, and by keys", async () => {
    const page = await open("/editor");
    await page.click("#other-tools");
    await page.fill("[name=rows]", "4");
    await page.click("#tray-size button");
    await drafted(page, "0000-0000-0000-0000-to-0000-0000-0000-0000");
    await drag(page, "a1", [
      [1, 0],
      [1, 1],
      [0, 1],
    ]);
    await drag(page, "d1", [
      [0, 1],
      [-1, 1],
    ]);
    await page.press("#cell-b3", "Enter");
    await page.check("#tools [value=wall]");
    expect(await page.isVisible("#how-wall")).toBe(true);
    await drag(page, "a3", [
      [0, 1],
      [1, 1],
    ]);
    await page.check("#tools [value=goal]");
    await drafted(page, "AA0B-AABB-1C00-1100-to-0000-0000-1000-1100");
    await drag(page, "a1", [[2, 0]]);
    await page.waitForSelector(`#verdict[data-board="${NOOK}"][data-par="2"]`);
    expect(await page.isChecked("#tools [value=goal]")).toBe(true);
  });

  test("a block puzzle that is pasted into the classic editor brings its styles with it", async () => {
    const page = await open("/editor");
    await page.fill("#text", NOOK);
    await page.click("#paste button");
    await page.waitForSelector("#tools");
    await expect.poll(() => page.$eval(".piece svg", (svg) => getComputedStyle(svg).position)).toBe("absolute");
  });
});
