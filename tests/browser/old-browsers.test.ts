import { describe, expect, test } from "vitest";
import { act, confirmed, drag, inBrowser, said, typeList } from "../support/browser.ts";
import { AFTER_BASELINE, IN_BASELINE, removeFeatures } from "../support/newer-features.ts";
import { SHORT } from "../support/races.ts";

const GARBLED = { contentType: "text/javascript", body: "syntax from the future" };
const isScripted = (page) => page.evaluate(() => document.documentElement.classList.contains("scripted"));

inBrowser("older browsers", ({ open }) => {
  describe("the oldest that run the script", () => {
    async function openOld(address) {
      const page = await open("/healthz");
      await page.addInitScript(removeFeatures, AFTER_BASELINE);
      await page.goto(address);
      expect(await isScripted(page)).toBe(true);
      return page;
    }

    test("drag, click, win and deal again by keys, all in one page", async () => {
      const page = await openOld("/play?board=1.2.3-4.5.6-0.7.8");
      await page.evaluate(() => Object.assign(window, { samePage: true }));
      await drag(page, "b3", [[-1, 0]]);
      await confirmed(page, { steps: 1 });
      await act(page, "#hint");
      await said(page).toContain("Hint");
      await page.click("#cell-c3");
      await confirmed(page, { status: "won" });
      // This waits for the script that deals. It is a string, because Vitest would rewrite the import.
      await page.evaluate('import(document.querySelector("#speed").dataset.script).then(() => {})');
      await page.press("#cell-c3", "Space");
      await said(page).toContain("New board");
      expect(await page.evaluate(() => "samePage" in window)).toBe(true);
    });

    test("drag in the editor", async () => {
      const page = await openOld("/editor?board=0000-0CC0-0CC0-0000-0000");
      await drag(page, "b2", [[-1, 0]]);
      await expect.poll(() => page.inputValue("#bench [name=draft]")).toBe("0000-CC00-CC00-0000-0000");
    });
  });

  describe.each([
    ["one that parses the script but lacks what it needs", (page) => page.addInitScript(removeFeatures, IN_BASELINE)],
    ["one that cannot parse it", (page) => page.route(/\/(game|live)-\w+\.js$/, (route) => route.fulfill(GARBLED))],
  ])("%s", (_, makeOld) => {
    async function openOld(address) {
      // The script fails here by design, so this is a page whose errors do not fail the test.
      const page = await (await open("/healthz")).context().newPage();
      await makeOld(page);
      await page.goto(address);
      expect([await isScripted(page), await page.evaluate(() => "htmx" in window)]).toEqual([false, false]);
      return page;
    }

    test("is taken from a race's lobby to its board, and wins with the forms", async () => {
      const host = await open("/races/new");
      await typeList(host, SHORT);
      await host.click("#make");
      const page = await openOld(await host.inputValue("#race-link"));
      await page.fill("#name", "Bo");
      await page.press("#name", "Enter");
      await host.waitForSelector("[data-racer=Bo]");
      await host.click("#start");
      await page.waitForSelector("#game");
      expect([await page.isVisible("#speaker"), await page.isVisible("a.speaker")]).toEqual([false, true]);
      await act(page, "#cell-b3");
      await page.click("#cell-c3");
      await host.waitForSelector("[data-racer=Bo][data-rank='1'][data-ms]", { state: "attached" });
    });
  });
});
