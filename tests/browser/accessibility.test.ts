import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "vitest";
import { inBrowser } from "../support/browser.ts";
import { STATES } from "./page-states.ts";

// Each language is seen under different conditions, which covers all of both in a third of the time.
const CONDITIONS = [
  { locale: "en", viewport: { width: 320, height: 568 } },
  { locale: "zh-CN", colorScheme: "dark" },
  { locale: "zh-TW", viewport: { width: 683, height: 384 } },
];

inBrowser("every page state", ({ open }) => {
  test.each(Object.keys(STATES))("%s has no axe violation, and never scrolls sideways", async (name) => {
    const [address, prepare] = STATES[name];
    for (const conditions of CONDITIONS) {
      const page = await open(address, { reducedMotion: "reduce", ...conditions });
      await prepare?.(page);
      await page.waitForLoadState();
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .setLegacyMode()
        .analyze();
      expect(violations.map(({ id, nodes }) => `${conditions.locale} ${id}: ${nodes[0].html}`)).toEqual([]);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        conditions.locale,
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
