import { expect, test } from "vitest";
import { confirmed, inBrowser, said } from "../support/browser.ts";
import { stopTime } from "../support/stopped-time.ts";

const MINUTE = 60_000;

inBrowser("a page that polls", ({ open, network }) => {
  test("slows down while nothing changes, stops, and wakes", async () => {
    const player = await open("/play?board=1.2.3-4.5.6-0.7.8");
    await player.keyboard.press("ArrowLeft");
    await confirmed(player, { steps: 1 });
    const page = await open(player.url());
    const time = await stopTime(page, network);
    await page.evaluate(() => {
      window.polls = { sent: 0, done: 0 };
      addEventListener("htmx:before:request", () => window.polls.sent++);
      addEventListener("htmx:finally:request", () => window.polls.done++);
    });

    /** Counts the polls in the next few seconds. Each is answered before the next second begins. */
    async function pollsIn(seconds) {
      const answered = () => time.soon(() => page.evaluate(() => window.polls.sent - window.polls.done)).toBe(0);
      await answered();
      const before = await page.evaluate(() => window.polls.sent);
      for (let i = 0; i < seconds; i++) {
        await time.run(1000);
        await page.waitForFunction(() => window.polls.sent === window.polls.done);
      }
      return (await page.evaluate(() => window.polls.sent)) - before;
    }

    const counts = [];
    for (const [from, seconds] of [
      [20_000, 3],
      [MINUTE, 6],
      [19 * MINUTE, 10],
      [21 * MINUTE, 6],
    ]) {
      await time.jumpTo(from);
      counts.push(await pollsIn(seconds));
    }
    expect(counts).toEqual([3, 2, 2, 0]);
    await said(page).toContain("stopped");

    await page.click("#resting button");
    expect([await page.isVisible("#resting"), await pollsIn(3)]).toEqual([false, 3]);
    await said(page).not.toContain("stopped");

    await time.jumpTo(30 * MINUTE);
    await player.keyboard.press("ArrowRight");
    await confirmed(player, { steps: 2 });
    await pollsIn(5);
    await confirmed(page, { steps: 2 });
    expect(await pollsIn(3)).toBe(3);
  });
});
