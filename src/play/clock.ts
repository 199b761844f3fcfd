// A game's time is measured twice: by the server, between the requests that it sees, and by the script, between the
// inputs themselves. The script's measure is the true one when the network is slow or cut, but it could be forged, so
// it is believed only while it is not much shorter than the server's.

/** A pause between actions counts for this long at most. */
export const LONGEST_PAUSE_MS = 120_000;
/** How much shorter than the server's measure the script's may be. */
const TOLERANCE_MS = 1000;

export const DAY_MS = 86_400_000;

/** A player's own clock starts at their first move and stops in long pauses. A clock run from a signal never stops. */
export type Timing = "own" | "from a signal";

/** When an input happened. */
export interface Moment {
  /** When it reached the server, by the server's clock. */
  readonly now: number;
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
  /** Some actions came together with no times, so how long they took is unknown. */
  readonly untimed: boolean;
}

export const STOPPED_CLOCK: Clock = {
  elapsedMs: 0,
  actedAt: null,
  seenMs: 0,
  claimedMs: 0,
  inputAt: null,
  untimed: false,
};

/** The clock after an action. Where it runs from a signal, only the server's measure counts. */
export function tick(clock: Clock, { now, at }: Moment, timing: Timing): Clock {
  if (timing === "from a signal") {
    return { ...clock, elapsedMs: reading(clock, now, timing), actedAt: Math.max(now, clock.actedAt ?? now) };
  }
  const seen = pauseSince(clock.actedAt, now);
  // If the browser's clock has gone backwards, the player has moved to another computer.
  const claimed =
    at !== undefined && clock.inputAt !== null && at >= clock.inputAt ? pauseSince(clock.inputAt, at) : seen;
  const [seenMs, claimedMs] = [clock.seenMs + seen, clock.claimedMs + claimed];
  const elapsedMs = claimedMs >= seenMs - TOLERANCE_MS ? claimedMs : seenMs;
  return { elapsedMs, actedAt: now, seenMs, claimedMs, inputAt: at ?? null, untimed: clock.untimed };
}

/** What a running clock shows at this moment. */
export function reading({ elapsedMs, actedAt }: Clock, now: number, timing: Timing): number {
  return elapsedMs + (timing === "own" ? pauseSince(actedAt, now) : Math.max(now - (actedAt ?? now), 0));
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
