import type { Unsent } from "./queue.ts";

export const PREFIX = "hrd-unsent ";

/** What one page has left in localStorage. Entries outlive a release, so their shape must stay readable. */
export interface Entry {
  player: string;
  /** The game's starting board, which identifies a game that has no address of its own yet. */
  start: string;
  keptAt: number;
  unsent: Unsent;
}

export function storedEntries(): (Entry & { key: string })[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? ""), key }));
}
