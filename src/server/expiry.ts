import { setTimeout as pause } from "node:timers/promises";
import { DAY_MS } from "../play/clock.ts";
import { COOKIE_SECONDS } from "../play/flags.ts";
import { GAME_DAYS } from "../play/limits.ts";
import type { Store } from "../store/store.ts";

// The system clock can be wrong. So each reading is noted first, and what had expired by then is deleted only when
// another reading, more than a day later, confirms it.

const FIRST_SWEEP_MS = 2000;
const SWEEP_EVERY_MS = 3_600_000;
const BETWEEN_BATCHES_MS = 50;
const CONFIRMED_AFTER_MS = DAY_MS + SWEEP_EVERY_MS;
/** A jump longer than this suggests a wrong clock and confirms nothing. No school holiday lasts this long. */
const LONGEST_STEP_MS = 90 * DAY_MS;

const dayOf = (time: number) => Math.floor(time / DAY_MS);

/** Removes what had expired by `time`, a little at a time. Any number of instances may do so at once. */
export async function sweep(store: Store, time: number): Promise<void> {
  while (await store.classes.expire(time)) await pause(BETWEEN_BATCHES_MS);
  while (await store.games.expire(dayOf(time) - GAME_DAYS)) await pause(BETWEEN_BATCHES_MS);
  await store.races.expire(time);
  await store.players.expire(time - COOKIE_SECONDS * 1000);
}

/** Takes a reading of the clock. If it confirms the one before, sweeps away what had expired by that one. */
export async function sweepWhenSure(store: Store, now: number): Promise<void> {
  const seenAt = (await store.sweeps.read()) ?? Number.NEGATIVE_INFINITY;
  const step = now - seenAt;
  if (step >= 0 && step < CONFIRMED_AFTER_MS) return;
  if (step >= 0 && step <= LONGEST_STEP_MS) await sweep(store, seenAt);
  await store.sweeps.write(now);
}

export async function keepSweeping(store: Store, log: (line: string) => void): Promise<never> {
  for (let wait = FIRST_SWEEP_MS; ; wait = SWEEP_EVERY_MS) {
    await pause(wait);
    try {
      await sweepWhenSure(store, Date.now());
    } catch (error) {
      log(`Expiry is put off for an hour (${(error as Error).message}).`);
    }
  }
}
