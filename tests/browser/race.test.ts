import { expect, test } from "vitest";
import { act, inBrowser, said, typeList } from "../support/browser.ts";

inBrowser("a race", ({ open, network }) => {
  async function twoFriends(options) {
    const host = await open("/");
    await host.click('a[href="/races/new"]');
    await typeList(host, "1 2 3/4 5 6/0 7 8");
    await host.click("#make");
    const friend = await open(await host.inputValue("#race-link"), options);
    for (const [page, name] of [
      [host, "Ann"],
      [friend, "Bo"],
    ]) {
      await page.fill("#name", name);
      await page.press("#name", "Enter");
    }
    await host.waitForSelector("[data-racer=Bo]");
    await host.click("#start");
    await Promise.all([host, friend].map((page) => page.waitForSelector("#game")));
    return { host, friend };
  }

  test.each([true, false])("takes two friends from one link to the podium (script: %s)", async (javaScriptEnabled) => {
    const { host, friend } = await twoFriends({ javaScriptEnabled });
    const board = await host.locator("#board").boundingBox();
    await act(friend, "#cell-b3");
    await expect.poll(() => host.textContent("[data-racer=Bo]")).toContain("7 of 8 home");
    await friend.click("#cell-c3");
    await said(host).toMatch(/^Bo has finished in 0:\d\d\.\d\d\.$/);
    expect(await host.locator("#board").boundingBox()).toEqual(board);

    await host.focus("#cell-a3");
    await host.keyboard.press("o");
    await said(host).toMatch(/^1st, Bo, .* 2nd, Ann, 6 of 8 home\.$/);
    await host.click("#cell-c3");
    for (const page of [host, friend]) await page.waitForSelector(".podium");
    expect(await friend.getAttribute("[data-racer=Ann]", "data-rank")).toBe("2");
  });

  test("on a phone, one's place and the time left stay in view, clear of the board, and the time runs down", async () => {
    const { friend } = await twoFriends();
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await friend.setViewportSize({ width, height });
      for (const top of [0, 1000]) {
        await friend.evaluate((y) => scrollTo(0, y), top);
        const [bar, tray] = await Promise.all(
          ["#own-place", ".tray"].map((part) => friend.locator(part).boundingBox()),
        );
        expect(bar.y + bar.height).toBe(height);
        expect(bar.y >= tray.y + tray.height || bar.x >= tray.x + tray.width).toBe(true);
      }
    }
    await expect.poll(() => friend.textContent("#own-place b")).toBe("You: 1st of 2");
    const left = await friend.textContent("#time-left");
    await expect.poll(async () => (await friend.textContent("#time-left")) < left).toBe(true);
  });

  test("the others' progress arrives while one's own moves are still on their way", async () => {
    const { host, friend } = await twoFriends();
    await act(friend, "#cell-b3");
    network.delay = 300;
    await host.focus("#cell-a3");
    await friend.click("#cell-c3");
    const seen = host.locator("[data-racer=Bo][data-rank='1']");
    for (let i = 0; i < 200 && !(await seen.count()); i++)
      await host.keyboard.press(i % 2 ? "ArrowUp" : "ArrowDown", { delay: 50 });
    expect(await seen.count()).toBe(1);
  });
});
