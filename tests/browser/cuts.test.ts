import { expect, test } from "vitest";
import { confirmed, inBrowser, said } from "../support/browser.ts";
import { solveNumbers } from "../support/plain.ts";
import { stopTime } from "../support/stopped-time.ts";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };
const down = (request) => (request.method === "POST" ? new Response("", { status: 502 }) : undefined);
const look = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** Gives a function that lists everything put into the live region from now on. */
async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    const note = (changes) => window.heard.push(...changes.map(({ addedNodes }) => addedNodes[0].textContent));
    new MutationObserver(note).observe(document.querySelector("#status"), { childList: true });
  });
  return () => page.evaluate(() => window.heard);
}

inBrowser("a cut in the network", ({ open, network }) => {
  test("a win shows at once, and is stored with its own times", async () => {
    const page = await open("/play?board=1.2.3-7.4.6-5.8.0");
    const time = await stopTime(page, network);
    const heard = await listen(page);
    const board = await page.getAttribute("#game", "data-board");
    // These first steps break the top row twice, and finish it for good at the seventh.
    const ways = [..."DDUUDDUU", ...solveNumbers(board).map(([way]) => way)];
    for (const [i, way] of ways.entries()) {
      await time.jumpTo(i === ways.length - 1 ? 35_000 : i * 2000);
      await page.keyboard.press(KEYS[way]);
      if (i < 4) await time.soon(() => page.getAttribute("#game", "data-steps")).toBe(`${i + 1}`);
      if (i === 3) network.fault = down;
    }
    await time.run(1000);
    const shownAtOnce = await page.isVisible("#unsaved-win >> text=Not saved yet");
    await time.jumpTo(60_000);
    await page.keyboard.press("ArrowUp");
    const clock = await page.textContent("#clock");
    network.fault = undefined;
    await time.run(1000);
    await time.soon(() => page.getAttribute("#game", "data-status")).toBe("won");

    expect({
      shownAtOnce,
      clock,
      ms: await page.getAttribute("#game", "data-ms"),
      topRow: await page.textContent("#figures dd"),
      told: (await heard()).filter((text) => text.includes("Not saved yet")).length,
      stillShown: await page.isVisible("#unsaved-win"),
    }).toEqual({
      shownAtOnce: true,
      clock: expect.stringMatching(/^0:3[45]$/),
      ms: "35000",
      topRow: "12.00",
      told: 1,
      stillShown: false,
    });
  });

  test("moves that version 0.2.0 left in the browser are sent, and keep their times", async () => {
    const page = await open("/play?board=1.2.3-4.5.6-0.7.8");
    await page.keyboard.press("ArrowLeft");
    await confirmed(page, { steps: 1 });
    await page.evaluate(() => {
      const form = document.querySelector("#play");
      const base = { address: form.getAttribute("action"), fields: Object.fromEntries(new FormData(form)) };
      const batch = [{ field: "move", value: "L", at: Date.now(), moved: true }];
      const entry = { player: document.body.dataset.player, start: "", keptAt: Date.now() };
      localStorage.setItem("hrd-unsent 0.5", JSON.stringify({ ...entry, unsent: { base, batch, waiting: [] } }));
    });
    network.now = Date.now() + 100_000;
    await page.clock.setFixedTime(network.now);
    await page.reload();
    await confirmed(page, { status: "won" });
    expect(+(await page.getAttribute("#game", "data-ms"))).toBeLessThan(50_000);
  });

  test("a deal that the server never heard of is found from the menus", async () => {
    const page = await open("/numbers/3x3");
    const [context, address] = [page.context(), page.url()];
    const [[way]] = solveNumbers(await page.getAttribute("#game", "data-board"));
    network.fault = down;
    await page.keyboard.press(KEYS[way]);
    await page.waitForSelector("#connection:visible");
    await page.close();
    network.fault = undefined;

    const again = await context.newPage();
    await again.goto("/");
    expect(await again.locator("#unsent a").evaluateAll((links) => links.map(({ href }) => href))).toEqual([address]);
    await again.goto("/numbers");
    await again.click(".card:has-text('3×3'):has-text('Under way')");
    await confirmed(again, { steps: 1 });
    await expect.poll(() => again.evaluate(() => localStorage.length)).toBe(0);
    await again.goto("/numbers");
    expect(await again.locator("#unsent").count()).toBe(0);
  });

  test("the editor places every piece, each in the shape that was chosen for it", async () => {
    const page = await open("/editor");
    network.fault = down;
    for (const [shape, cell] of [
      ["C", "b1"],
      ["V", "a1"],
      ["S", "d5"],
    ]) {
      await page.click(`[data-shape=${shape}]`);
      await page.click(`#cell-${cell}`);
      await page.waitForSelector("#connection:visible");
    }
    const waiting = await page.locator("#board .target").count();
    network.fault = undefined;
    await expect.poll(() => page.inputValue("#bench [name=draft]")).toBe("VCC0-VCC0-0000-0000-000S");
    expect([waiting, await page.locator("#board .target").count()]).toEqual([3, 0]);
    await page.waitForSelector("#connection", { state: "hidden" });
  });

  test("a tab that catches up says what happened last, and one that is up to date says nothing", async () => {
    const page = await open("/play?board=1.2.3-4.5.6-0.7.8");
    await page.keyboard.press("ArrowLeft");
    await confirmed(page, { steps: 1 });
    const heard = await listen(page);
    await Promise.all([page.waitForResponse("**/games/*"), look(page)]);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.keyboard.press("ArrowLeft");
    await confirmed(other, { status: "won" });
    await look(page);
    await confirmed(page, { status: "won" });
    await said(page).toContain("You won");
    expect(await heard()).toHaveLength(1);
  });
});
