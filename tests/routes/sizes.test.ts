import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GENERALS } from "../../src/puzzles/klotski/text.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { BUILT_ASSETS } from "../../src/server/paths.ts";
import { asset } from "../../views/shared/assets.ts";
import { createSite } from "../support/site.ts";

const GZIP = { "accept-encoding": "gzip" };
const me = () => createSite().visitor();

/** The bytes sent for the files that a page links to by `selector`. */
async function sizeOf(page, selector) {
  const addresses = page.all(selector).map((element) => element.getAttribute("src") ?? element.getAttribute("href"));
  const files = await Promise.all(addresses.map((address) => page.visitor.get(address, GZIP)));
  return files.reduce((sum, file) => sum + file.bytes.length, 0);
}

test("static files are gzipped and kept for a year", async () => {
  const { headers } = await me().get(asset("game.js"), GZIP);
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "gzip",
    "public, max-age=31536000, immutable",
  ]);
});

test.each([
  ["/klotski/heng-dao-li-ma", 13_000, 25_000],
  ["/editor", 13_000, 20_000],
  ["/klotski", 500, 3000],
])("%s loads between %i and %i bytes of script", async (address, least, most) => {
  const size = await sizeOf(await me().get(address), "script");
  expect(size).toBeGreaterThan(least);
  expect(size).toBeLessThanOrEqual(most);
});

test.each(
  ["/klotski/heng-dao-li-ma", "/numbers/4x4"].flatMap((address) => ["en", "zh-Hans"].map((lang) => [address, lang])),
)("%s in %s: a playable page is at most 14 kB, and the 100th move's reply 2.5 kB", async (address, lang) => {
  const random = seeded(3);
  let page = await me().get(`${address}?lang=${lang}`);
  const pick = () => {
    const choices = page.all("#choices button");
    return choices[Math.floor(random() * choices.length)].getAttribute("value");
  };
  while (page.game.moves < 99) page = await page.type(pick());
  const whole = await page.visitor.get(page.address, GZIP);
  const styles = await sizeOf(page, "link[rel=stylesheet]");
  expect(whole.bytes.length + styles).toBeLessThanOrEqual(14_000);
  const reply = await page.type(pick(), { ...GZIP, "hx-request": "true" });
  expect(reply.status).toBe(200);
  expect(reply.bytes.length).toBeLessThanOrEqual(2500);
});

test("the art of the fullest board is at most 35 kB", () => {
  const largest = (pattern) =>
    Math.max(
      ...readdirSync(BUILT_ASSETS)
        .filter((name) => pattern.test(name))
        .map((name) => statSync(join(BUILT_ASSETS, name)).size),
    );
  const portraits = ["cao-cao", "soldier", ...GENERALS].map((name) => largest(new RegExp(`^${name}-.*svg\\.gz$`)));
  const sizes = [...portraits, largest(/^favicon.*gz$/), largest(/^river.*svg\.gz$/)];
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(35_000);
});
