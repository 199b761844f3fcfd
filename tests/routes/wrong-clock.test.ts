import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createLimiter } from "../../src/actions/rate-limits.ts";
import { DAY_MS } from "../../src/play/clock.ts";
import { sweepWhenSure } from "../../src/server/expiry.ts";
import { createSite } from "../support/site.ts";

const LEVEL = "/klotski/heng-dao-li-ma";
const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * DAY_MS;

describe("a wrong clock", () => {
  test("set back an hour stops nobody", async () => {
    const site = createSite({ limiter: createLimiter(), clock: () => Date.now() });
    const page = await (await site.visitor().get(LEVEL)).type("b4D");
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() - HOUR_MS });
    onTestFinished(() => vi.useRealTimers());
    expect((await page.type("c4D")).status).toBe(200);
  });

  /** Makes a class and a game. `sweepAt` sets the clock to each offset in turn, and deletes what has expired. */
  async function school(site = createSite({ limiter: undefined })) {
    const teacher = await (await site.visitor().get("/classes/new")).submit("#puzzles", { puzzles: "opening-1" });
    const game = await (await site.visitor().get(LEVEL)).type("b4D");
    const began = site.time.now;
    return {
      site,
      game,
      async sweepAt(...offsets) {
        for (const offset of offsets) {
          site.time.now = began + offset;
          await sweepWhenSure(site.store, site.time.now);
        }
      },
      statuses: async () => [(await teacher.reload()).status, (await game.reload()).status],
    };
  }

  test.each([
    ["a year ahead for a day", [0, YEAR_MS, YEAR_MS + DAY_MS, DAY_MS, 3 * DAY_MS]],
    ["a year ahead from the first start", [YEAR_MS, YEAR_MS + 3000, 3000, 2 * DAY_MS]],
    ["a year ahead, and then two", [0, YEAR_MS, 2 * YEAR_MS, 3000, 2 * DAY_MS]],
  ])("%s deletes nothing", async (_, offsets) => {
    const { sweepAt, statuses } = await school();
    await sweepAt(...offsets);
    expect(await statuses()).toEqual([200, 200]);
  });

  test("a year behind does not age a game that is played then", async () => {
    const old = await school();
    await old.sweepAt(0, 2 * DAY_MS, -YEAR_MS);
    await old.game.type("c4D");
    await old.sweepAt(2 * DAY_MS + HOUR_MS, 4 * DAY_MS, 6 * DAY_MS);
    expect(await old.statuses()).toEqual([200, 200]);
  });

  test("that stays where it is for over a day is believed", async () => {
    const { sweepAt, statuses, site } = await school();
    await sweepAt(0, YEAR_MS, YEAR_MS + 2 * DAY_MS);
    site.time.now -= YEAR_MS;
    expect(await statuses()).toEqual([404, 404]);
  });
});
