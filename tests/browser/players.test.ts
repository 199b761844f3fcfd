import { expect, test } from "vitest";
import { act, inBrowser } from "../support/browser.ts";

inBrowser("a shared computer", ({ open, network }) => {
  test("a tab left open by the last person clears itself, and sends no move", async () => {
    const game = await open("/play?board=1.2.3-4.5.6-0.7.8");
    await act(game, "#cell-a2");
    const other = await game.context().newPage();
    await other.goto("/");
    await other.click("[name=leave]");
    await other.click("[name=leave][value=anyway]");
    await other.waitForSelector(".doors");
    const posts = network.posts;
    await game.keyboard.press("ArrowLeft").catch(() => {});
    await game.waitForSelector(".doors");
    expect([network.posts, await game.textContent("main")]).toEqual([posts, expect.not.stringContaining("Continue")]);
  });
});
