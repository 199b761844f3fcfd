/** A pause between actions counts for this long at most. */
export const LONGEST_PAUSE_MS = 120_000;

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const DAY_MS = 86_400_000;

/** "1:05.37", for a time that is final. */
export function exactClockText(ms: number): string {
  return `${clockText(ms)}.${String(Math.floor((ms % 1000) / 10)).padStart(2, "0")}`;
}
