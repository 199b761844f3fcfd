import { expect, test } from "vitest";
import { confirmed, inBrowser, said, sleep, type } from "../support/browser.ts";

inBrowser("the coach", ({ open }) => {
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

  test("plays the solution, with pause, steps and speed", async () => {
    const page = await open("/play?board=4.1.3-7.2.6-0.5.8");
    await type(page, "solution");
    await page.waitForURL("**/solution");
    await sleep(1200);
    await said(page).toContain("fewest possible is 6 steps");
    expect(await page.locator("#solution-moves li").allTextContents()).toContain("4 and 1 more down to a2");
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
