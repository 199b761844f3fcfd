import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { confirmed, inBrowser, type } from "../support/browser.ts";
import { solveKlotski } from "../support/plain.ts";

inBrowser("a day's puzzles", ({ open, network }) => {
  test("a win shows its result at once, and on the day's page, on a small phone", async () => {
    const page = await open("/daily/2026-01-05", { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
    await page.click("#next");
    const solution = solveKlotski(await page.getAttribute("#game", "data-board"));
    for (const [i, move] of solution.entries()) {
      await type(page, move);
      await confirmed(page, { moves: i + 1 });
    }
    for (const show of [() => page.waitForSelector(".results"), () => page.goto("/daily/2026-01-05")]) {
      await show();
      expect(await page.inputValue("#line-easy")).toContain(`${solution.length} moves`);
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    }
  });

  test("a browser's first page turns to its own date, and is loaded again only once", async () => {
    network.now = Date.parse("2026-01-05T18:00-08:00");
    let loads = 0;
    network.fault = (request) => {
      if (request.url.endsWith("/daily")) loads++;
    };
    const page = await open("/healthz", { timezoneId: "America/Los_Angeles" });
    await page.goto("/daily", { waitUntil: "commit" });
    await page.waitForSelector('.scripted #next[href="/daily/2026-01-05/easy"]');
    expect([await page.textContent("#day-turns"), loads]).toEqual([expect.stringContaining("Pacific Time"), 2]);
  });
});
