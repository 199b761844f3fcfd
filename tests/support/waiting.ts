import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/** Polls until `probe` gives something truthy, and returns that. */
export async function waitFor(what, probe) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(100);
  }
  throw new Error(`Timed out waiting for ${what}.`);
}
