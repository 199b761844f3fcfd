export const PANELS = ["more"] as const;
export type Panel = (typeof PANELS)[number];

/** The settings that need the speed-solving script. */
export const SPEED_INPUTS = ["space-deals", "hover", "sweep"] as const;

export const SETTINGS = [
  "swap-arrows",
  "hide-clock",
  "brief",
  "spell-columns",
  "paused",
  "music",
  "effects",
  "row-colours",
  "no-animation",
  "picture",
  ...SPEED_INPUTS,
] as const;

/**
 * Remembered switches, all off at first. Each is a cookie of its own, so that the server and the script can
 * both set one without losing another. A panel's flag means that it is open.
 */
export const FLAGS = [...SETTINGS, ...PANELS] as const;
export type Flag = (typeof FLAGS)[number];

/** Panels of earlier releases, whose cookies and addresses now stand for "more". */
export const FORMER_PANELS = ["moves", "reading", "history", "keys", "share"] as const;

export const FLAG_COOKIE_PREFIX = "hrd-";
/** The longest that browsers allow. */
export const COOKIE_SECONDS = 34_560_000;

export function isFlag(text: string): text is Flag {
  return (FLAGS as readonly string[]).includes(text);
}
