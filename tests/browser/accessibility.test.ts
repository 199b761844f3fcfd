import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";
import { STATES } from "./page-states.ts";

// Each language is seen under different conditions: a small phone, the dark theme, and 1366×768 at 200% zoom.
const CONDITIONS = [
  { language: "en", width: 320, height: 568, colorScheme: "light" },
  { language: "zh-Hans", width: 1366, height: 768, colorScheme: "dark" },
  { language: "zh-Hant", width: 683, height: 384, colorScheme: "light" },
];

inBrowser("every page state", ({ open }) => {
  test.each(Object.keys(STATES))("%s has no axe violation, and never scrolls sideways", async (name) => {
    const [address, prepare] = STATES[name];
    const page = await open(address, { reducedMotion: "reduce" });
    await prepare?.(page);
    for (const { language, width, height, colorScheme } of CONDITIONS) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      // A state has to outlast a change of language. Panels are checked open.
      await page.goto(await page.$eval(`[hreflang=${language}]`, (link) => link.href));
      await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
      const axe = new AxeBuilder({ page }).options({
        resultTypes: ["violations"],
        rules: { "target-size": { enabled: true } },
      });
      const { violations } = await axe.setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${language} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        language,
      ).toBeLessThanOrEqual(0);
    }
  });

  test.each([
    [1366, 768, "#game .tray, #actions, #panel-share"],
    [1024, 768, "#game .tray, #actions, #panel-share"],
    [320, 568, "#game .tray"],
  ])("%i×%i holds %s", async (width, height, selector) => {
    for (const address of ["/klotski/ceng-ceng-she-fang-2", "/numbers/4x4", "/numbers/10x10", "/numbers/2x10"]) {
      const page = await open(address, { viewport: { width, height } });
      const boxes = await page.$$eval(selector, (all) =>
        all.map((element) => element.getBoundingClientRect().toJSON()),
      );
      expect(boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height)).toEqual(
        [],
      );
      expect(boxes).toHaveLength(selector.split(",").length);
    }
  });
});
