import { expect } from "vitest";

const NUDGE_MS = 10;

/** Stops the clocks of a page and of the app, so that only the test moves them. This loads the page again. */
export async function stopTime(page, network) {
  const began = Date.now() + 60_000;
  network.now = began;
  await page.clock.install();
  await page.clock.pauseAt(began);
  await page.reload();

  async function pass(ms, how) {
    network.now += ms;
    await page.clock[how](ms);
  }

  return {
    /** Fires every timer that is due on the way. */
    run: (ms) => pass(ms, "runFor"),
    /** Jumps to `ms` after the clocks were stopped. Each timer that is due fires once. */
    jumpTo: (ms) => pass(began + ms - network.now, "fastForward"),
    /** Like `expect.poll`, but lets a little time pass at each try, since the script waits for frames and timers. */
    soon: (read) => expect.poll(() => pass(NUDGE_MS, "runFor").then(read), { interval: 20 }),
  };
}
