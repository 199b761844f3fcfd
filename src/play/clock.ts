// A game's time is measured twice: by the server, between the requests that it sees, and by the script, between the
// inputs themselves. The script's measure is the true one when the network is slow or cut, but it could be forged, so
// it is believed only while it is not much shorter than the server's.
//
// A request also says when it was sent, so the server can leave out the time that its inputs waited in the browser. The
// two measures then still differ if the browser's clock was slowed. A wait cannot be checked, only found impossible.

/** A pause between actions counts for this long at most. */
export const LONGEST_PAUSE_MS = 120_000;
/** How much shorter than the server's measure the script's may be. */
const TOLERANCE_MS = 1000;
/** The script gives up on a request after this long, and sends it again. */
export const LONGEST_TRIP_MS = 15_000;
/** Nobody keeps up inputs at shorter intervals than this, although a few may come at once. */
const SHORTEST_INTERVAL_MS = 25;
const MOST_AT_ONCE = 5;

export const DAY_MS = 86_400_000;

/** A player's own clock starts at their first move and stops in long pauses. A clock run from a signal never stops. */
export type Timing = "own" | "from a signal";

/** When a request came. */
export interface Arrival {
  /** When it reached the server, by the server's clock. */
  readonly now: number;
  /** When it was sent, by the browser's clock, if the script says and is believed. */
  readonly sent?: number;
  /** Whether it may have been held up on its way. */
  readonly mayBeLate?: boolean;
}

/** When an input happened. */
export interface Moment extends Arrival {
  /** When it was made, by the browser's clock, if the script says. */
  readonly at?: number;
}

export interface Clock {
  /** The time up to the last action. */
  readonly elapsedMs: number;
  /** When the board last changed; null until the clock starts. */
  readonly actedAt: number | null;
  /** The server's measure and the script's. `elapsedMs` is whichever of them is believed. */
  readonly seenMs: number;
  readonly claimedMs: number;
  /** `at` of the last action, if it had one. */
  readonly inputAt: number | null;
  /** How long the last action waited in the browser before it was sent. */
  readonly waitedMs: number;
  /** Some actions came together with no times, so how long they took is unknown. */
  readonly untimed: boolean;
}

export const STOPPED_CLOCK: Clock = {
  elapsedMs: 0,
  actedAt: null,
  seenMs: 0,
  claimedMs: 0,
  inputAt: null,
  waitedMs: 0,
  untimed: false,
};

/** Decides how far to believe a request that was `sent` with inputs made at these `times`. */
export function arrivalOf(clock: Clock, now: number, sent: number | undefined, times: readonly number[]): Arrival {
  const span = Math.max(...times) - Math.min(...times);
  if (sent === undefined || span < (times.length - MOST_AT_ONCE) * SHORTEST_INTERVAL_MS) return { now };
  // A cut may hold up one request. A slowed clock makes every request seem late, so a second in a row is not excused.
  return { now, sent, mayBeLate: clock.seenMs - clock.claimedMs <= TOLERANCE_MS };
}

/** The clock after an action. Where it runs from a signal, only the server's measure counts. */
export function tick(clock: Clock, { now, at, sent, mayBeLate }: Moment, timing: Timing): Clock {
  if (timing === "from a signal") {
    return { ...clock, elapsedMs: reading(clock, now, timing), actedAt: Math.max(now, clock.actedAt ?? now) };
  }
  const waitedMs = at === undefined || sent === undefined ? 0 : Math.max(sent - at, 0);
  const before = madeAt(clock);
  const seen = Math.min(before === null ? 0 : now - waitedMs - before, LONGEST_PAUSE_MS);
  // If the browser's clock has gone backwards, the player has moved to another computer.
  const comparable = at !== undefined && clock.inputAt !== null && at >= clock.inputAt;
  const claimedMs = clock.claimedMs + (comparable ? pauseSince(clock.inputAt, at) : Math.max(seen, 0));
  // `seen` is negative after a request that was held up. That gives back the delay, and never more.
  const seenMs = Math.max(clock.seenMs + seen, Math.min(clock.seenMs, claimedMs));
  const elapsedMs = seenMs - claimedMs <= (mayBeLate ? LONGEST_TRIP_MS : TOLERANCE_MS) ? claimedMs : seenMs;
  return { elapsedMs, actedAt: now, seenMs, claimedMs, inputAt: at ?? null, waitedMs, untimed: clock.untimed };
}

/** When the last action was made, by the server's clock. */
function madeAt({ actedAt, waitedMs }: Clock): number | null {
  return actedAt === null ? null : actedAt - waitedMs;
}

/** What a running clock shows at this moment. */
export function reading(clock: Clock, now: number, timing: Timing): number {
  const { elapsedMs, actedAt } = clock;
  return elapsedMs + (timing === "own" ? pauseSince(madeAt(clock), now) : Math.max(now - (actedAt ?? now), 0));
}

/** When a clock that runs from a signal was started. It has counted every moment since. */
export function signalTime({ actedAt, elapsedMs }: Pick<Clock, "actedAt" | "elapsedMs">): number {
  return (actedAt ?? 0) - elapsedMs;
}

function pauseSince(then: number | null, now: number): number {
  return then === null ? 0 : Math.min(Math.max(now - then, 0), LONGEST_PAUSE_MS);
}

/** Cuts a time down to whole hundredths of a second. Times are shown and compared like this. */
export function toHundredths(ms: number): number {
  return Math.floor(ms / 10) * 10;
}

/** "65.37". */
export function exactSeconds(ms: number): string {
  return (toHundredths(ms) / 1000).toFixed(2);
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** "1:05.37", for a time that is final. */
export function exactClockText(ms: number): string {
  return clockText(ms) + exactSeconds(ms).slice(-3);
}
