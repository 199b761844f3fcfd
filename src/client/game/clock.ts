import { clockText, LONGEST_PAUSE_MS } from "../../play/clock.ts";
import { find, setText } from "../shared/dom.ts";

const TICK_MS = 250;

/** The server's last reading, as the page gave it. */
let reading = "";
/** The time shown when `since` was, and the time at which the clock stops. */
let run = { ms: 0, since: 0, until: 0 };

const shown = () => Math.min(run.ms + performance.now() - run.since, run.until);

/** Runs the clock on from the server's last reading. It is no live region, so it is never announced. */
export function runClock(): void {
  const tick = () => {
    const clock = find("#clock");
    const { elapsed, until } = clock?.dataset ?? {};
    if (until === undefined) return;
    // A new deal's reading is the same as the last game's first.
    const latest = `${find("#play")?.getAttribute("action")} ${elapsed} ${until}`;
    if (reading !== latest) run = { ms: Number(elapsed), since: performance.now(), until: Number(until) };
    reading = latest;
    setText(clock, clockText(shown()));
  };
  tick();
  setInterval(tick, TICK_MS);
}

/** For a move that the server has not heard of yet. */
export function keepClockRunning(): void {
  const ms = shown();
  run = { ms, since: performance.now(), until: ms + LONGEST_PAUSE_MS };
}
