import { clockText } from "../../play/clock.ts";
import { find, setText } from "../shared/dom.ts";

const TICK_MS = 250;

/** Runs the clock on from the server's last reading. It is no live region, so it is never announced. */
export function runClock(): void {
  let reading = { ms: 0, until: 0, seenAt: 0 };
  const tick = () => {
    const clock = find("#clock");
    if (clock?.dataset.until === undefined) return;
    const now = performance.now();
    const ms = Number(clock.dataset.elapsed);
    const until = Number(clock.dataset.until);
    if (ms !== reading.ms || until !== reading.until) reading = { ms, until, seenAt: now };
    setText(clock, clockText(Math.min(ms + now - reading.seenAt, until)));
  };
  tick();
  setInterval(tick, TICK_MS);
}
