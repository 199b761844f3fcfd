export const MOST_PUPILS = 200;
/** A class is deleted this long after its last use. */
export const CLASS_DAYS = 180;
export const LONGEST_TITLE = 60;

export interface Class {
  /** A digest of the teacher's secret, which is itself never stored. */
  id: string;
  code: string;
  title: string;
  hints: boolean;
  ranking: boolean;
  /** Whether the ranking goes by time, and not by nearness to par. */
  byTime: boolean;
  locked: boolean;
  expiresAt: number;
  /** Goes up whenever the class is changed, which is how its live pages learn that they are out of date. */
  version: number;
}

export const SWITCHES = ["hints", "ranking", "byTime", "locked"] as const;

/** What a teacher can do to a class and then be told of. */
export const CLASS_CHANGES = [
  ...SWITCHES,
  "release",
  "releaseAll",
  "remove",
  "setAdded",
  "setChanged",
  "setHidden",
  "setShown",
  "setRemoved",
  "rosterAdded",
  "remembered",
  "forgotten",
] as const;
export type ClassChange = (typeof CLASS_CHANGES)[number];

/** A player's name in a class. */
export interface Pupil {
  id: string;
  name: string;
  player: string;
  /** Whether whoever types the name next becomes this pupil. */
  released: boolean;
  /** The pupil's line on the teacher's roster; null for one who joined by themselves. */
  position: number | null;
  /** When the name was added to the class. */
  joinedAt: number;
}

export interface Seat {
  pupil: Pupil;
  class: Class;
}

const byName = new Intl.Collator("zh", { numeric: true });

/** The roster as the teacher gave it, then everyone else by name. */
export function inRosterOrder<P extends Pupil>(pupils: readonly P[]): P[] {
  const line = ({ position }: Pupil) => position ?? Number.MAX_SAFE_INTEGER;
  return pupils.toSorted((a, b) => line(a) - line(b) || byName.compare(a.name, b.name));
}
