import { setTimeout as pause } from "node:timers/promises";
import { DAY_MS } from "../play/clock.ts";
import { COOKIE_SECONDS } from "../play/flags.ts";
import { GAME_DAYS } from "../play/limits.ts";
import type { Store } from "../store/store.ts";

const FIRST_SWEEP_MS = 2000;
const SWEEP_EVERY_MS = 3_600_000;
const BETWEEN_BATCHES_MS = 50;

/** Removes what has expired, a little at a time. Any number of instances may do so at once. */
export async function sweep(store: Store, now: number): Promise<void> {
  while (await store.classes.expire(now)) await pause(BETWEEN_BATCHES_MS);
  while (await store.games.expire(Math.floor(now / DAY_MS) - GAME_DAYS)) await pause(BETWEEN_BATCHES_MS);
  await store.races.expire(now);
  await store.players.expire(now - COOKIE_SECONDS * 1000);
  // In case a backup that was reading the log kept an earlier scrub from emptying it.
  await store.scrub();
}

export async function keepSweeping(store: Store): Promise<never> {
  for (let wait = FIRST_SWEEP_MS; ; wait = SWEEP_EVERY_MS) {
    await pause(wait);
    await sweep(store, Date.now()).catch((error: Error) =>
      console.error(`Expiry is put off for an hour (${error.message}).`),
    );
  }
}
