import { expect, onTestFinished, test, vi } from "vitest";
import { StoreUnavailable } from "../../src/store/failure.ts";
import { silenceWatch } from "../../src/store/silence.ts";

/** The second at which work that is never answered fails, while others are answered for this long. */
async function failsAt(busySeconds) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const onSilence = vi.fn();
  const watch = silenceWatch(onSilence);
  const result = watch(new Promise(() => {})).catch((error) => error);
  let seconds = 0;
  for (; onSilence.mock.calls.length === 0; seconds++) {
    if (seconds < busySeconds) await watch(Promise.resolve());
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(await result).toBeInstanceOf(StoreUnavailable);
  return seconds;
}

test.each([
  [0, 5],
  [8, 15],
  [100, 30],
])("beside a database that answers others for %i seconds, a query is given up after %i", async (busy, seconds) => {
  expect(await failsAt(busy)).toBe(seconds);
});
