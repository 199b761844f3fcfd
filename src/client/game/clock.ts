import { clockText, LONGEST_PAUSE_MS } from "../../play/clock.ts";
import { find, setText } from "../shared/dom.ts";

const TICK_MS = 250;

/** The server's last reading, as the page gave it. */
let reading = "";
/** The clock showed `ms` at the moment `since`, and it stops when it reaches `until`. */
let run = { ms: 0, since: 0, until: 0 };
/** The time that stays on show while a win waits for the server. */
let held: number | undefined;

const shown = () => held ?? Math.min(run.ms + performance.now() - run.since, run.until);

function tick(): void {
  const clock = find("#clock");
  const { elapsed, until } = clock?.dataset ?? {};
  if (until === undefined) return;
  // Two games can have the same reading, so the game's address is included to tell them apart.
  const latest = `${find("#play")?.getAttribute("action")} ${elapsed} ${until}`;
  if (reading !== latest) run = { ms: Number(elapsed), since: performance.now(), until: Number(until) };
  reading = latest;
  setText(clock, clockText(shown()));
}

/** Keeps the clock ticking from the server's last reading. Screen readers do not announce the ticks. */
export function runClock(): void {
  tick();
  setInterval(tick, TICK_MS);
}

/** Stops the clock where it is, or lets it go on. */
export function holdClock(hold: boolean): void {
  held = hold ? shown() : undefined;
  // This also takes up a reply's reading as it comes. At the next tick it would already be a little old.
  tick();
}

/** Keeps the clock running after a move that the server has not confirmed yet. */
export function keepClockRunning(): void {
  const ms = shown();
  run = { ms, since: performance.now(), until: ms + LONGEST_PAUSE_MS };
}
