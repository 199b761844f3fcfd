import { expect, test } from "vitest";
import { confirmed, drag, drawnAt, focused, inBrowser, said, sleep, type } from "../support/browser.ts";
import { solveKlotski } from "../support/plain.ts";
import { wanderingGame } from "../support/wandering.ts";

inBrowser("the coach", ({ open }) => {
  test("a slow review fills in and says so, leaving focus and the board where they are", async () => {
    const { board, moves } = wanderingGame(6, 300, 1);
    const page = await open(`/play/review?board=${board}&moves=${moves}`);
    await said(page).toContain("Working out the review");
    await page.press("#next", "Enter");
    await said(page).toMatch(/^1 of/);
    const seen = async () => [
      await focused(page),
      await page.getAttribute("#replay", "data-board"),
      await page.locator("#cell-a1").boundingBox(),
    ];
    const before = await seen();
    await said(page).toMatch(/^The review is ready\. 1 of/);
    expect(await seen()).toEqual(before);
    expect([await page.locator(".plot").count(), await page.locator("#poll").count()]).toEqual([1, 0]);
    await page.keyboard.press("Enter");
    await said(page).toMatch(/^2 of/);
  });

  test("practice waits for a slow review, and then begins by itself", async () => {
    const { board, moves } = wanderingGame(6, 300, 2);
    const page = await open(`/play/practice?board=${board}&moves=${moves}`);
    await page.waitForSelector("#pending");
    await page.waitForSelector("#show");
  });

  test("hints by key, and marks the piece and its path until it is played", async () => {
    const page = await open("/klotski/heng-dao-li-ma");
    await page.focus("#cell-a1");
    await page.keyboard.press("h");
    await said(page).toMatch(/^Hint: .* 81 moves from the goal/);
    expect([await page.locator(".hinted").count(), await page.locator(".path").count()]).toEqual([1, 1]);
    await page.keyboard.press("p");
    await confirmed(page, { moves: 1 });
    expect(await page.locator(".hinted, .path").count()).toBe(0);
  });

  test("practises a costly move on the board, and hands focus to the way on", async () => {
    const page = await open("/play/review?board=1.2.3-4.5.6-7.0.8&moves=DUL");
    await page.click("#practise");
    await page.waitForURL("**/practice?*");
    await page.waitForLoadState();
    await page.click("#cell-a3");
    await said(page).toContain("Have another go");
    expect(await focused(page)).toMatch(/^cell-/);
    await expect.poll(() => drawnAt(page, 6)).toEqual([0, 2]);
    await page.keyboard.press("g");
    await said(page).toContain("b3");
    await page.keyboard.press("h");
    await said(page).toContain("A best move is Tile 8 left");
    await drag(page, "c3", [[-1, 0]]);
    await said(page).toContain("Yes!");
    await expect.poll(() => focused(page)).toBe("next");
    await page.keyboard.press("Enter");
    await page.waitForSelector("text=You found 0 of 1");
  });

  test("takes a practice move one cell at a time from Shift and the arrows, on a board that is one toolbar", async () => {
    const moves = ["b3L", "a3R", ...solveKlotski("HHHH/HHHH/.CCS/.CCV/SSSV")].join("");
    const page = await open(`/play/practice?board=HHHH-HHHH-0CCS-0CCV-SSSV&moves=${moves}`);
    await page.focus("[role=toolbar] #cell-a5");
    await page.keyboard.press("Shift+ArrowUp");
    await said(page).toContain("Keep going");
    await page.keyboard.press("Shift+ArrowUp");
    await said(page).toContain("Yes!");
  });

  test("plays the solution, with pause, steps and speed", async () => {
    const page = await open("/play?board=4.1.3-7.2.6-0.5.8");
    await type(page, "solution");
    await page.waitForURL("**/solution");
    await sleep(1200);
    await said(page).toContain("fewest possible is 6 steps");
    expect(await page.locator("#solution-moves li").allTextContents()).toContain("Tile 4 down to a2, pushing one more");
    await page.click("#autoplay");
    await said(page).toMatch(/^1 of/);
    await page.click("#autoplay");
    await page.click("#first");
    await sleep(1200);
    await said(page).toContain("fewest possible is 6 steps");
    await page.selectOption("#speed", "300");
    await page.click("#autoplay");
    await page.waitForSelector("#replay[data-board='1 2 3/4 5 6/7 8 0']");
    await page.click("#previous");
    await page.waitForSelector("#replay[data-board='1 2 3/4 5 6/7 0 8']");
  });
});
