import { setTimeout as pause } from "node:timers/promises";
import { CLASS_DAYS } from "../classroom/class.ts";
import { DAY_MS } from "../play/clock.ts";
import { COOKIE_SECONDS } from "../play/flags.ts";
import { GAME_DAYS } from "../play/limits.ts";
import type { Store } from "../store/store.ts";

// A clock can be wrong, so a reading is noted first, and what had expired by it is deleted only once a reading more
// than a day later bears it out.

const FIRST_SWEEP_MS = 2000;
const SWEEP_EVERY_MS = 3_600_000;
const BETWEEN_BATCHES_MS = 50;
const BORNE_OUT_AFTER_MS = DAY_MS + SWEEP_EVERY_MS;
/** A reading this far beyond the last may be a second wrong one. A school's longest holiday is shorter. */
const LONGEST_STEP_MS = 90 * DAY_MS;

const dayOf = (time: number) => Math.floor(time / DAY_MS);

/** Removes what had expired by `time`, a little at a time. Any number of instances may do so at once. */
export async function sweep(store: Store, time: number): Promise<void> {
  while (await store.classes.expire(time)) await pause(BETWEEN_BATCHES_MS);
  while (await store.games.expire(dayOf(time) - GAME_DAYS)) await pause(BETWEEN_BATCHES_MS);
  await store.races.expire(time);
  await store.players.expire(time - COOKIE_SECONDS * 1000);
}

/** Takes a reading of the clock, and sweeps up to the one that it bears out. */
export async function sweepWhenSure(store: Store, now: number): Promise<void> {
  const { seenAt, sweptTo } = (await store.sweeps.read()) ?? { seenAt: Number.NEGATIVE_INFINITY, sweptTo: null };
  if (sweptTo !== null && sweptTo <= now) await renewMisdated(store, sweptTo, now);
  const step = now - seenAt;
  if (step < 0 || step > LONGEST_STEP_MS) await store.sweeps.write({ seenAt: now, sweptTo });
  else if (step >= BORNE_OUT_AFTER_MS) {
    await sweep(store, seenAt);
    await store.sweeps.write({ seenAt: now, sweptTo: seenAt });
  }
}

/** Anything that is older than the last sweep allows was made since, by a clock that was far behind. */
async function renewMisdated(store: Store, sweptTo: number, now: number): Promise<void> {
  await store.classes.renewExpired(sweptTo, now + CLASS_DAYS * DAY_MS);
  await store.games.renewUntouched(dayOf(sweptTo) - GAME_DAYS, dayOf(now));
}

export async function keepSweeping(store: Store, log: (line: string) => void): Promise<never> {
  for (let wait = FIRST_SWEEP_MS; ; wait = SWEEP_EVERY_MS) {
    await pause(wait);
    try {
      await sweepWhenSure(store, Date.now());
      // In case a backup that was reading the log kept an earlier scrub from emptying it.
      await store.scrub();
    } catch (error) {
      log(`Expiry is put off for an hour (${(error as Error).message}).`);
    }
  }
}
