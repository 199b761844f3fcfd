import { expect, test } from "vitest";
import { CATALOGUES } from "../../src/i18n/languages.ts";
import { act, confirmed, drawnAt, inBrowser, said, sleep, typeList } from "../support/browser.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const NUMBERS = "/play?board=1.2.3.4-5.6.7.8-9.0.10.11-13.14.15.12";

inBrowser("what the script asks for", ({ open, network }) => {
  test("a closed panel is left out of replies, and loads without a word when opened", async () => {
    const page = await open(NUMBERS);
    await act(page, "#cell-a3");
    expect(await page.locator("#panel-history ol, #choices, #live-link").count()).toBe(0);
    expect(await page.inputValue("#share-link")).toContain("moves=R");
    await page.$eval("#status", (status) => status.replaceChildren("Unchanged"));
    await page.click("#panel-more > summary");
    await page.waitForSelector("#panel-history li");
    await said(page).toBe("Unchanged");
  });

  test("a panel that is opened among moves ends up current", async () => {
    const page = await open(NUMBERS);
    await act(page, "#cell-a3");
    network.delay = 400;
    await page.click("#cell-a2");
    await sleep(150);
    await page.click("#panel-more > summary");
    await page.waitForSelector("#choices [name=rev][value='2']", { state: "attached" });
    await page.waitForSelector("#live-link", { state: "attached" });
    expect([await page.locator("#panel-history li").count(), network.posts]).toEqual([2, 2]);
  });

  test("a move that meets a fault of ours is taken back, explained and not sent again", async () => {
    const page = await open(NUMBERS);
    const broken = createSite({ solver: null, store: { games: null } });
    network.fault = (request) => broken.send(request);
    await page.keyboard.press("ArrowRight");
    await said(page).toBe(CATALOGUES.en.errors.unexpected);
    await sleep(1500);
    expect([network.posts, await drawnAt(page, 8)]).toEqual([1, [0, 2]]);
    network.fault = undefined;
    await page.keyboard.press("ArrowRight");
    await confirmed(page, { steps: 1 });
  });

  test("several moves that meet a fault of ours are counted, and offered as a copy", async () => {
    const page = await open(NUMBERS);
    const broken = createSite({ solver: null, store: { games: null } });
    network.fault = (request) => broken.send(request);
    network.delay = 600;
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await said(page).toContain("2 moves could not be kept");
    network.fault = undefined;
    await page.click("#conflict [type=submit]");
    await confirmed(page, { steps: 2 });
  });

  test("a poll gets 204 while nothing changes, stops in a hidden tab, and ends at a refusal", async () => {
    const player = await open(LEVEL);
    await act(player, "#cell-b4");
    const watcher = await open(player.url());
    const statuses = [];
    watcher.on("response", (reply) => reply.request().resourceType() === "fetch" && statuses.push(reply.status()));
    await expect.poll(() => statuses).toContain(204);
    const hide = (value) =>
      watcher.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), value);
    await hide(true);
    await sleep(300);
    statuses.length = 0;
    network.fault = (request, send) => send(new Request(new URL("/games/gone", request.url), request));
    await sleep(1300);
    expect(statuses).toEqual([]);
    await hide(false);
    await watcher.waitForSelector("#poll", { state: "detached" });
    expect(statuses).toEqual([404]);
  });

  test("three quick clicks on a replay's next go three moves on", async () => {
    const page = await open("/play/review?board=1.2.3-4.5.6-7.0.8&moves=RLRL2");
    network.delay = 300;
    await page.click("#next", { clickCount: 3 });
    await said(page).toMatch(/^3 of/);
    await expect.poll(() => page.url()).toContain("at=3");
  });

  test("quick edits build on each other", async () => {
    const page = await open("/editor?shape=S");
    network.delay = 300;
    for (const cell of ["a1", "b1", "c1"]) await page.click(`#cell-${cell}`);
    await expect.poll(() => page.url()).toContain("board=SSS0-");
  });

  test('"Not me" in the editor signs the pupil out', async () => {
    const page = await open("/classes/new");
    await typeList(page, "opening-1");
    await page.click("form:has(#puzzles) button.primary");
    await page.goto(`/join?code=${await page.getAttribute("[data-class-code]", "data-class-code")}`);
    await page.fill("#name", "小明");
    await page.press("#name", "Enter");
    await page.click(".card");
    await act(page, "#hint");
    await page.goto("/editor?board=VCCV-VCCV-0HH0-0000-S00S");
    await page.click(".badge button");
    await page.waitForURL((url) => url.pathname !== "/editor");
    await page.goto("/editor");
    expect(await page.locator(".badge").count()).toBe(0);
  });

  test("an enhancement that fails to start leaves the others working", async () => {
    const page = await open("/");
    const logged = [];
    page.on("console", (message) => logged.push(message.text()));
    await page.addInitScript(() => {
      window.ResizeObserver = class {
        constructor() {
          throw new Error("No observer");
        }
      };
    });
    await page.goto(NUMBERS);
    await page.keyboard.press("ArrowRight");
    await confirmed(page, { steps: 1 });
    expect(logged.join()).toContain("No observer");
  });
});
