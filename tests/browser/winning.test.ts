import { expect, test } from "vitest";
import { act, confirmed, focused, inBrowser, said } from "../support/browser.ts";
import { solveNumbers } from "../support/plain.ts";
import { winHengDao } from "./heng-dao.ts";

for (const javaScriptEnabled of [false, true]) {
  inBrowser(`with script ${javaScriptEnabled ? "on" : "off"}`, ({ open }) => {
    const options = { javaScriptEnabled, reducedMotion: "reduce" };

    // Without script every click loads a page, so that run is among the slow tests.
    if (javaScriptEnabled) test("横刀立马 is won in 81 moves by clicking", () => winHengDao(open, options));

    test("a random 3×3 deal is won by clicking, from the home page on", async () => {
      const page = await open("/", options);
      await page.click("a[href='/numbers']");
      await page.click("a[href='/numbers/3x3']");
      const solution = solveNumbers(await page.getAttribute("#game", "data-board"));
      for (const [, cell] of solution) await act(page, `#cell-${cell}`);
      await confirmed(page, { status: "won", steps: solution.length });
      await said(page).toContain("You won");
    });

    test("focus follows the piece, and a panel stays as it was left", async () => {
      const page = await open("/klotski/heng-dao-li-ma", options);
      const remembered = () =>
        page
          .context()
          .cookies()
          .then((all) => all.some(({ name }) => name === "hrd-more"));
      for (const [cell, open] of [
        ["b4", true],
        ["c5", false],
      ]) {
        await page.click("#panel-more > summary");
        await expect.poll(remembered).toBe(open);
        await act(page, `#cell-${cell}`);
        await page.reload();
        expect(await page.isVisible("#panel-reading ul")).toBe(open);
      }
      await expect.poll(() => focused(page)).toBe("cell-c5");
    });

    test("Back gives the current board", async () => {
      const page = await open("/klotski/heng-dao-li-ma", options);
      await act(page, "#cell-b4");
      await act(page, "#cell-c5");
      await page.click(".back");
      await page.waitForURL("**/klotski");
      await page.goBack();
      await confirmed(page, { steps: 2 });
      expect(await page.isVisible("h1")).toBe(true);
    });
  });
}
