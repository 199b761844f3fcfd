import { expect, test } from "vitest";
import { confirmed, inBrowser, said, sleep, type } from "../support/browser.ts";

const NUMBERS = "/play?board=1.2.3.4-5.6.7.8-9.0.10.11-13.14.15.12";
const down = (request) => (request.method === "POST" ? new Response("", { status: 502 }) : undefined);

/** Moves the gap round a square for `count` steps. `from` is the number of steps that it has already made. */
async function circle(page, count, from = 0) {
  for (let i = from; i < from + count; i++) await page.keyboard.press(`Arrow${["Right", "Down", "Left", "Up"][i % 4]}`);
}
const cut = (page) => page.route("**/games/*", (route) => route.abort());
/** Fails only the requests that carry moves, so that another tab still works. Unlike `cut`, it never misses one. */
const dropMoves = async (request) => ((await request.clone().text()).includes("&move=") ? down(request) : undefined);
const look = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

inBrowser("without a connection", ({ open, network }) => {
  async function begin(steps = 2) {
    const page = await open(NUMBERS);
    await circle(page, steps);
    await confirmed(page, { steps });
    const secondTab = async () => {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      return tab;
    };
    return { page, secondTab };
  }

  test.each([0, 2])("moves made offline after %i outlast the tab", async (before) => {
    const { page } = await begin(before);
    const [context, address] = [page.context(), page.url()];
    network.fault = down;
    await circle(page, 8, before);
    await page.waitForSelector("#connection:visible");
    await page.close();
    network.fault = undefined;
    const again = await context.newPage();
    await again.goto(address);
    await confirmed(again, { steps: before + 8 });
    await expect.poll(() => again.evaluate(() => localStorage.length)).toBe(0);
  });

  test("a tab opened meanwhile sends the waiting moves, and they are made once", async () => {
    const { page, secondTab } = await begin();
    await cut(page);
    await circle(page, 10, 2);
    await confirmed(await secondTab(), { steps: 12 });
    await page.unrouteAll();
    await confirmed(page, { steps: 12 });
    await sleep(1500);
    await page.reload();
    await confirmed(page, { steps: 12 });
  });

  test("an idle Redo in another tab costs nothing, and a true conflict offers a copy", async () => {
    const { page, secondTab } = await begin();
    const other = await secondTab();
    network.fault = dropMoves;
    await circle(page, 10, 2);
    await other.click("#redo");
    await said(other).toContain("Nothing to redo");
    network.fault = undefined;
    await confirmed(page, { steps: 12 });

    await look(other);
    await confirmed(other, { steps: 12 });
    network.fault = dropMoves;
    await circle(page, 5, 12);
    await other.click("#undo");
    await confirmed(other, { steps: 11 });
    network.fault = undefined;
    await said(page).toContain("5 moves could not be kept");
    await page.click("#conflict [type=submit]");
    await confirmed(page, { steps: 17 });
    expect(page.url()).not.toBe(other.url());
  });

  test("offline, undo and restart go on, and after typed text the board says that it must wait", async () => {
    const { page } = await begin(20);
    network.fault = down;
    for (let i = 0; i < 13; i++) await page.keyboard.press("z");
    await expect.poll(() => page.textContent("#steps")).toBe("7");
    await page.keyboard.press("Shift+R");
    await expect.poll(() => page.textContent("#steps")).toBe("0");
    await page.keyboard.press("z");
    await expect.poll(() => page.textContent("#steps")).toBe("7");
    await page.waitForSelector("#connection:visible");
    await type(page, "undo");
    await page.focus("#cell-a1");
    await page.keyboard.press("ArrowUp");
    await said(page).toContain("must wait");
    network.fault = undefined;
    await confirmed(page, { steps: 6 });
    await page.waitForSelector("#connection", { state: "hidden" });
  });

  test("a game won offline is timed by its inputs", async () => {
    const page = await open("/play?board=1.2.3-4.5.6-0.7.8");
    network.fault = down;
    await page.keyboard.press("ArrowLeft");
    await sleep(1500);
    await page.keyboard.press("ArrowLeft");
    network.fault = undefined;
    await confirmed(page, { status: "won" });
    expect(+(await page.getAttribute("#game", "data-ms"))).toBeGreaterThanOrEqual(1500);
  });

  test("the same notice shows for a hung move, and in the editor, a review and a watched game", async () => {
    const { page } = await begin();
    const watcher = await open(page.url());
    const editor = await open("/editor");
    const review = await open("/play/review?board=1.2.3-4.5.6-7.0.8&moves=RL2");
    network.fault = (request) => (request.method === "POST" ? sleep(6000) : new Response("", { status: 502 }));
    await Promise.all([page.keyboard.press("z"), editor.click("#cell-a1"), review.click("#next")]);
    const notices = [page, watcher, editor, review].map(async (each) =>
      (await each.waitForSelector("#connection:visible")).textContent(),
    );
    expect(await Promise.all(notices)).toEqual(Array(4).fill(expect.stringContaining("No connection")));
    network.fault = undefined;
    await confirmed(page, { steps: 1 });
  });
});
