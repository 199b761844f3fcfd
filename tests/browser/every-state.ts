import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { inBrowser } from "../support/browser.ts";
import { createSite } from "../support/site.ts";
import { REPLIES, STATES } from "./page-states.ts";

// Each language is seen under different conditions: a small phone, the dark theme, and 1366×768 at 200% zoom.
const CONDITIONS = [
  { language: "en", width: 320, height: 568, colorScheme: "light" },
  { language: "zh-Hans", width: 1366, height: 768, colorScheme: "dark" },
  { language: "zh-Hant", width: 683, height: 384, colorScheme: "light" },
];

async function check(page, language) {
  // Panels are checked open.
  await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
  const found = await page.evaluate(() => ({
    language: document.documentElement.lang,
    sideways: Math.max(document.documentElement.scrollWidth - innerWidth, 0),
  }));
  expect.soft({ ...found, violations: await violations(page) }).toEqual({ language, violations: [], sideways: 0 });
}

const NAMES = [...Object.keys(STATES), ...Object.keys(REPLIES)];

/** The condition under which `npm test` sees a state. The states take the conditions in turn. */
export const firstCondition = (name) => [CONDITIONS[NAMES.indexOf(name) % CONDITIONS.length]];
export const otherConditions = (name) => CONDITIONS.filter((each) => !firstCondition(name).includes(each));

/** Adds a test for every state, under the conditions that `conditionsOf` gives for the state's name. */
export function checkEveryState(conditionsOf) {
  inBrowser("every page state", ({ reuse, network }) => {
    /** Opens a visitor's page in Chromium under each of the conditions, does `act` there, and checks it. */
    async function checkState(name, site, { visitor, address, status }, act) {
      network.fault = site.send;
      const cookies = [...visitor.cookies].map(([name, value]) => ({ name, value, domain: "school.test", path: "/" }));
      const page = await reuse(cookies, { reducedMotion: "reduce" });
      for (const { language, width, height, colorScheme } of conditionsOf(name)) {
        await page.setViewportSize({ width, height });
        await page.emulateMedia({ colorScheme });
        // A state has to outlast a change of language, though the editor's link drops a board that it refused.
        const link = (await visitor.get(address)).find(`[hreflang=${language}]`).getAttribute("href");
        const target = status === 400 ? `${address}&lang=${language}` : link;
        expect((await page.goto(target)).status()).toBe(status);
        await act?.(page);
        await check(page, language);
      }
    }

    test.each(Object.keys(STATES))("%s has no axe violation, and never scrolls sideways", async (name) => {
      const site = createSite({ limiter: undefined });
      const shown = await STATES[name](site);
      expect(shown.status < 400, shown.said).toBe(!/error|refused/.test(name));
      await checkState(name, site, shown);
    });

    test.each(Object.keys(REPLIES))("%s has no axe violation, and never scrolls sideways", async (name) => {
      const site = createSite({ limiter: undefined });
      const [form, field, text, button = field] = await REPLIES[name](site);
      await checkState(name, site, form, async (page) => {
        await page.$$eval("details", (all) => all.map((details) => details.setAttribute("open", "")));
        await page.fill(field, text);
        await Promise.all([page.waitForEvent("load"), page.press(button, "Enter")]);
      });
    });
  });
}
