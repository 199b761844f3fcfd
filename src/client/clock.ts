import { clockText } from "../play/clock.ts";
import { find, setText } from "./page.ts";

/** Runs the clock on from the server's last reading. It is no live region, so it is never announced. */
export function runClock(): void {
  let reading: string | undefined;
  let readAt = 0;
  const tick = () => {
    const clock = find("#clock");
    if (!clock) return;
    const { ms = "0", until = "0" } = clock.dataset;
    if (reading !== ms + until) [reading, readAt] = [ms + until, performance.now()];
    const text = clockText(Math.min(+ms + performance.now() - readAt, +until));
    setText(clock, text);
  };
  tick();
  setInterval(tick, 250);
}
