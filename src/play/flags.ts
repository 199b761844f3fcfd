export const PANELS = ["share", "coach", "moves", "command", "reading", "history", "keys"] as const;
export type Panel = (typeof PANELS)[number];

/**
 * Remembered switches, all off at first. Each is a cookie of its own, so that the server and the script can
 * both set one without losing another. A panel's flag means that it is open.
 */
export const FLAGS = ["swap-arrows", "hide-clock", "paused", "music", "effects", ...PANELS] as const;
export type Flag = (typeof FLAGS)[number];

export const FLAG_COOKIE_PREFIX = "hrd-";
/** The longest that browsers allow. */
export const COOKIE_SECONDS = 34_560_000;

export function isFlag(text: string): text is Flag {
  return (FLAGS as readonly string[]).includes(text);
}
