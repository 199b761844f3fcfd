import type { Row } from "./roster-cells.ts";
import type { Match } from "./roster-matching.ts";
import type { Doubt, Ticks } from "./roster-ticks.ts";

/** A paste that has added nobody yet, as the teacher is asked to check it. */
export interface RosterQuestion {
  rows: Row[];
  ticks: Ticks;
  doubt: Doubt;
  namesakes: Match[];
}

/** What the teacher's page says after a paste, or after undoing one. */
export interface RosterNews {
  paste: string;
  undone: boolean;
  /** The pupils whom the paste added and who are in the class now. */
  names: string[];
  /** How many of the paste's pupils were in the class before. */
  known: number;
}
