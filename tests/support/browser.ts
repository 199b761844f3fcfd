import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { listen } from "../../src/server/listen.ts";
import { AXE_PATH, axeScript } from "./axe.ts";
import { CHROMIUM } from "./needs.ts";
import { createSite } from "./site.ts";

export { sleep };

/** Chromium heeds only the last list that it is given, so this one repeats what the tests need of Playwright's. */
const DISABLED_FEATURES = [
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,AvoidCorsURLLoaderRestartOnRedirect",
  "LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
  // These start processes for every new window, for an address bar that no test sees. They double a window's cost.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];

const ARGS = [
  "--host-resolver-rules=MAP school.test 127.0.0.1",
  "--disable-background-networking",
  "--no-proxy-server",
  "--disable-gpu",
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
];

/**
 * A suite in Chromium, against the app on a plain-HTTP host name. `network.delay` and `network.fault` stand between
 * the two, and `network.now` stops the app's clock at that time. A test fails if a page throws, or breaks the content
 * security policy.
 */
export function inBrowser(name, suite) {
  describe.skipIf(!CHROMIUM)(name, () => {
    const network = { delay: 0, fault: undefined, posts: 0, now: undefined };
    const errors = [];
    let browser;
    let server;
    let sharedPage;

    beforeAll(async () => {
      const site = createSite({ clock: () => network.now ?? Date.now() });
      const handle = async (request) => {
        // Without a graphics card, drawing the backgrounds for every new page would double the suite's time.
        if (/\/(mountains|river)[^/]*\.svg$/.test(request.url)) return new Response(null, { status: 204 });
        if (request.url.endsWith(AXE_PATH)) return axeScript();
        if (request.method === "POST") network.posts++;
        if (network.delay) await sleep(network.delay);
        return (await network.fault?.(request, site.send)) ?? site.send(request);
      };
      server = await listen(handle, 0, "127.0.0.1");
      browser = await chromium.launch({ executablePath: CHROMIUM, args: ARGS });
    });

    afterEach(async () => {
      Object.assign(network, { delay: 0, fault: undefined, posts: 0, now: undefined });
      for (const context of browser.contexts().filter((each) => each !== sharedPage?.context())) {
        // Playwright under Deno can hang on closing a page that is still loading.
        await Promise.all(context.pages().map((page) => page.waitForLoadState().catch(() => {})));
        await context.close();
      }
      // Leaving the page stops its polls, which would otherwise reach the next test.
      await sharedPage?.goto("/healthz");
      expect(errors.splice(0)).toEqual([]);
    });

    afterAll(async () => {
      await browser?.close();
      await server?.close();
    });

    async function open(address, options = {}) {
      const baseURL = `http://school.test:${server.port}`;
      const context = await browser.newContext({
        baseURL,
        locale: "en",
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      context.setDefaultTimeout(20_000);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
      await page.goto(address);
      return page;
    }

    /**
     * Gives a page that all of the suite's tests use in turn, with only these cookies. It keeps its cached and compiled
     * files, which suits many short tests. `options` count only at the first call.
     */
    async function reuse(cookies, options) {
      sharedPage ??= await open("/healthz", options);
      await sharedPage.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
      await sharedPage.context().clearCookies();
      await sharedPage.context().addCookies(cookies);
      return sharedPage;
    }

    suite({ open, reuse, network });
  });
}

/** Waits until the server has confirmed these `data-` attributes of the game. */
export async function confirmed(page, data) {
  const selector = Object.entries(data).map(([name, value]) => `[data-${name}="${value}"]`);
  await page.waitForSelector(`#game${selector.join("")}`, { state: "attached" });
}

export async function openHelp(page) {
  if (await page.$("#panel-coach:not([open])")) await page.click("#panel-coach summary");
}

/** Clicks, and waits for the POST's result, with script or without. A button for help is unfolded first. */
export async function act(page, selector) {
  if (await page.$(`#panel-coach :is(${selector})`)) await openHelp(page);
  const rev = await page.getAttribute("#play [name=rev]", "value");
  await page.click(selector);
  await page.waitForSelector(`#play [name=rev]:not([value="${rev}"])`, { state: "attached" });
}

export async function type(page, command) {
  await page.fill("#command", command);
  await page.press("#command", "Enter");
}

export const said = (page) => expect.poll(() => page.textContent("#status"));
export const focused = (page) => page.evaluate(() => document.activeElement.id);

/** Drags from a cell's centre through offsets given in cells. */
export async function drag(page, cell, offsets, { release = true } = {}) {
  const { x, y, width } = await page.locator(`#cell-${cell}`).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  for (const [dx, dy] of offsets) await page.mouse.move(x + width * (0.5 + dx), y + width * (0.5 + dy), { steps: 4 });
  if (release) await page.mouse.up();
}

/** Where a piece is drawn, in cells. */
export function drawnAt(page, piece) {
  return page.evaluate((id) => {
    const [box, floor] = [`#p${id}`, "#game .floor"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    return [(box.x - floor.x) / box.width, (box.y - floor.y) / box.height].map((n) => Math.round(n * 10) / 10 + 0);
  }, piece);
}

/** Flips switches on the page of settings, and comes back. */
export async function flip(page, ...flags) {
  if (await page.isVisible("#menu summary")) await page.click("#menu summary");
  await page.click('#site [href="/settings"]');
  for (const flag of flags) {
    await page.click(`[name=flag][value=${flag}]`);
    await page.waitForSelector(`html.flag-${flag}`);
  }
  await page.click(".back");
  await page.waitForSelector("#game");
  await page.waitForLoadState();
}

/** Unfolds the picker's typed list, and fills it. */
export async function typeList(page, list) {
  if (await page.$("#typed-list:not([open])")) await page.click("#typed-list summary");
  await page.fill("#puzzles", list);
}
