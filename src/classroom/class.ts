export const MOST_PUPILS = 200;
/** A class is deleted this long after its last use. */
export const CLASS_DAYS = 180;
export const LONGEST_TITLE = 60;
/** Picking names from a list switches itself off after this long. */
export const LESSON_MINUTES = 60;

export interface Class {
  id: string;
  code: string;
  title: string;
  hints: boolean;
  ranking: boolean;
  /** Whether the ranking goes by time, and not by nearness to par. */
  byTime: boolean;
  locked: boolean;
  /** Until this time, pupils may pick their name from a list. */
  pickingUntil: number;
  expiresAt: number;
  /** Goes up whenever the class is changed, which is how its live pages learn that they are out of date. */
  version: number;
}

export const SWITCHES = ["hints", "ranking", "byTime", "locked", "picking"] as const;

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
  "remembered",
  "forgotten",
  "newLink",
] as const;
export type ClassChange = (typeof CLASS_CHANGES)[number];

export function isPicking({ pickingUntil }: Class, now: number): boolean {
  return now < pickingUntil;
}

/** A name in one class. The work done in the class belongs to it. */
export interface Pupil {
  id: string;
  name: string;
  /** The seat number or student number on the teacher's roster. */
  number: string | null;
  /** The player whose personal code is on this pupil's card. */
  player: string;
  /** Another player, who has typed or picked the name. They may play as this pupil in this class, and do nothing more. */
  holder: string | null;
  /** Whether the next to type the name gets the seat. The teacher sees this as "not here yet". */
  open: boolean;
  /** The pupil's line on the teacher's roster; null for one who joined by themselves. */
  position: number | null;
  /** When the name was added to the class. */
  joinedAt: number;
}

/** A pupil together with their class. */
export interface Seat {
  pupil: Pupil;
  class: Class;
}

/** Why a card no longer leads to a class. */
export type LostSeat = "removed" | "merged" | "classEnded";

/** The seats that a personal code leads to or, if it leads to none, what became of the last. */
export interface Card {
  seats: Seat[];
  lost?: LostSeat;
}

/** Whether a player may play as this pupil or racer, either as their own or by holding the name. */
export function playsAs(someone: Pick<Pupil, "player" | "holder">, player: string): boolean {
  return someone.player === player || someone.holder === player;
}

const byName = new Intl.Collator("zh", { numeric: true });

/** The roster as the teacher gave it, then everyone else by name. */
export function inRosterOrder<P extends Pupil>(pupils: readonly P[]): P[] {
  const line = ({ position }: Pupil) => position ?? Number.MAX_SAFE_INTEGER;
  return pupils.toSorted((a, b) => line(a) - line(b) || byName.compare(a.name, b.name));
}
