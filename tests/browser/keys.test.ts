import { expect, test } from "vitest";
import { confirmed, focused, inBrowser, said, type } from "../support/browser.ts";

const LEVEL = "/klotski/heng-dao-li-ma";

inBrowser("keys for playing by ear", ({ open, network }) => {
  test("every key on the board is answered", async () => {
    const page = await open(LEVEL);
    await page.focus("#cell-a1");
    for (const [key, words] of [
      ["ArrowUp", "Top edge."],
      ["g", "Empty: b5, c5."],
      ["p", "no hint to play"],
      ["x", "does nothing here"],
      ["l", "no hint to play"],
      ["?", "C: Go to Cao Cao."],
      ["m", "Soldier 1 down to b5."],
    ]) {
      await page.keyboard.press(key);
      await said(page).toContain(words);
    }
    for (const [key, id] of [
      ["c", "cell-b1"],
      ["n", "cell-b4"],
      ["n", "cell-c4"],
      ["t", "command"],
      ["Escape", "cell-c4"],
    ]) {
      await page.keyboard.press(key);
      expect(await focused(page)).toBe(id);
    }
  });

  test.each([
    ["/play?board=4.1.3-7.2.6-0.5.8", 1],
    [LEVEL, 0],
  ])("%s leaves a first H alone, and takes a first arrow", async (address, steps) => {
    const page = await open(address);
    await page.keyboard.press("h");
    expect(await focused(page)).toBe("");
    await page.keyboard.press("ArrowDown");
    expect(await focused(page)).toMatch(/^cell-/);
    await confirmed(page, { steps });
  });

  test("Enter on a panel's heading opens it, and goes in", async () => {
    const page = await open(LEVEL);
    await page.getByRole("heading", { name: "More" }).getByRole("link").press("Enter");
    await page.waitForSelector("#choice-0");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("choice-0");
  });

  test("the status is a tab stop only while it overflows", async () => {
    const page = await open(LEVEL);
    const stop = () => expect.poll(() => page.getAttribute(".status-box", "tabindex"));
    await page.press("#cell-a1", "?");
    await stop().toBe("0");
    await page.keyboard.press("g");
    await stop().toBe(null);
  });

  test("Play is a replay's first control", async () => {
    const page = await open("/play/review?board=1.2.3-4.5.6-7.0.8&moves=RLRL2");
    expect(await page.locator("#replay :is(a, button, select)").first().getAttribute("id")).toBe("autoplay");
  });

  test("cells are named rightly before the server has answered", async () => {
    const page = await open(`/play?board=VCCV-VCCV-VHHV-V00V-SSSS`);
    network.delay = 3000;
    await page.focus("#cell-c3");
    await page.keyboard.press("Shift+ArrowDown");
    await expect.poll(() => page.textContent("#cell-c4"), { timeout: 1500 }).toBe("c4, Guan Yu");
    expect([await page.textContent("#cell-b3"), await page.getAttribute("#game", "data-steps")]).toEqual([
      "b3, Empty",
      "0",
    ]);
    network.delay = 0;
    await confirmed(page, { steps: 1 });
  });

  test("focus stays where the player is working, and refused text is selected", async () => {
    const page = await open(LEVEL);
    await page.press("#panel-coach summary", "Enter");
    await page.press("#hint", "Enter");
    await page.press("#play-hint", "Enter");
    await confirmed(page, { moves: 1 });
    await expect.poll(() => focused(page)).toBe("hint");
    await page.click("#panel-more > summary");
    await page.press("#choice-0", "Enter");
    await page.waitForSelector("#play [name=rev][value='3']", { state: "attached" });
    expect(await focused(page)).toBe("choice-0");
    await type(page, "colum a");
    await said(page).toContain("not a move");
    await page.keyboard.type("gaps");
    expect(await page.inputValue("#command")).toBe("gaps");
  });
});
