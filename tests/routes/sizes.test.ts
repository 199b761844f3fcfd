import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GENERALS } from "../../src/puzzles/klotski/text.ts";
import { seeded } from "../../src/puzzles/random.ts";
import { BUILT_ASSETS } from "../../src/server/paths.ts";
import { asset } from "../../views/shared/assets.ts";
import { raceWith, SHORT, startRound } from "../support/races.ts";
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
  ["/klotski/heng-dao-li-ma", 13_000, 30_000],
  ["/editor", 13_000, 20_000],
  ["/klotski", 500, 3000],
])("%s loads between %i and %i bytes of script", async (address, least, most) => {
  const size = await sizeOf(await me().get(address), "script");
  expect(size).toBeGreaterThan(least);
  expect(size).toBeLessThanOrEqual(most);
});

const NAMES = Array.from({ length: 40 }, (_, i) => `Pupil ${i + 1}`);
const alone = (address) => (site) => site.visitor().get(address);

/** A race of forty, as the host or as a racer has it. */
function inRace(puzzles, phase, who, path = "") {
  return async (site) => {
    const { host, address, racers } = await raceWith(site, NAMES, { puzzles });
    if (phase !== "lobby") await startRound(site, host, address);
    if (phase === "finished") {
      for (const racer of racers) await (await racer.get(address)).type("L L");
    }
    return await (who === "host" ? host : racers[20]).get(address + path);
  };
}

/** A teacher's page for a class of forty. */
function inClass(path) {
  return async (site) => {
    const { visitor, address } = await (await site.visitor().get("/classes/new")).submit("#puzzles", {
      puzzles: "opening-1\nopening-2\n3x3\n4x4",
    });
    await visitor.post(`${address}/roster`, { roster: NAMES.join("\n") });
    return await visitor.get(address + path);
  };
}

async function inLanguage(open, lang) {
  const { visitor, address } = await open(createSite({ limiter: undefined }));
  visitor.cookies.set("lang", lang);
  return await visitor.get(address);
}

const BOARDS = {
  "a level": alone("/klotski/heng-dao-li-ma"),
  "a deal": alone("/numbers/4x4"),
  "a lesson": alone("/learn/first-tiles/3"),
  "a Klotski daily": alone("/daily/2026-01-01/klotski"),
  "a 4×4 daily": alone("/daily/2026-01-01/numbers"),
  "a Klotski race": inRace("heng-dao-li-ma", "running", "racer"),
  "a 4×4 race": inRace("4x4", "running", "racer"),
};

test.each(Object.keys(BOARDS).flatMap((name) => ["en", "zh-Hans"].map((lang) => [name, lang])))(
  "%s in %s: a playable page is at most 14 kB after 99 moves",
  async (name, lang) => {
    const random = seeded(3);
    // A page that is still waiting for par is about 100 bytes larger, and whether it is waiting depends on the machine.
    let page = await (await inLanguage(BOARDS[name], lang)).type("par");
    const pick = () => {
      const choices = page.all("#choices button");
      return choices[Math.floor(random() * choices.length)].getAttribute("value");
    };
    while (page.game.moves < 99) page = await page.type(pick());
    const whole = await page.visitor.get(page.address, GZIP);
    const styles = await sizeOf(page, "link[rel=stylesheet]");
    expect(whole.bytes.length + styles).toBeLessThanOrEqual(14_000);
  },
);

test.each([
  ["the player's page", 9000, 3000, alone("/me")],
  ["the courses", 10_500, 3000, alone("/learn")],
  ["the tour", 11_000, 3000, alone("/learn/tour")],
  ["a demonstration", 10_500, 17_000, alone("/learn/soldier-pairs/1/watch")],
  ["today's puzzles", 10_000, 3000, alone("/daily")],
  ["practice, which is a playable board", 14_000, 30_000, alone("/play/practice?board=1.2.3-4.5.6-7.0.8&moves=RLRL2")],
  ["the form to join", 8000, 3000, alone("/join")],
  ["a new race", 9500, 3500, alone("/races/new")],
  ["a host's lobby", 8500, 17_000, inRace(SHORT, "lobby", "host")],
  ["a race's projector", 7000, 17_000, inRace(SHORT, "running", "host", "/projector")],
  ["a race's results", 8500, 17_000, inRace(SHORT, "finished", "racer")],
  ["the teacher's page", 12_000, 17_000, inClass("")],
  ["a new set", 9000, 3500, inClass("/sets/new")],
  ["the term's results", 8000, 3000, inClass("/term")],
  ["forty cards", 23_000, 3000, inClass("/cards")],
])("%s is at most %i bytes with its styles, and has at most %i of script", async (_, most, mostScript, open) => {
  // Chinese is the longer.
  const page = await inLanguage(open, "zh-Hans");
  const whole = await page.visitor.get(page.address, GZIP);
  expect(whole.status).toBe(200);
  expect(whole.bytes.length + (await sizeOf(page, "link[rel=stylesheet]"))).toBeLessThanOrEqual(most);
  expect(await sizeOf(page, "script")).toBeLessThanOrEqual(mostScript);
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
