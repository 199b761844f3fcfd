import { clockText } from "../play/clock.ts";

/** Rounded up, so that "0:00" shows only when the time is up. */
export function timeLeftText(ms: number): string {
  return clockText(Math.max(Math.ceil(ms / 1000), 0) * 1000);
}
