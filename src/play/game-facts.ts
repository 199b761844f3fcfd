import type { Level } from "../puzzles/puzzle.ts";
import type { Notice } from "./attempt.ts";
import type { RecordKind, Solve } from "./solves.ts";

/** What a game's page shows besides the game itself. */
export interface GameFacts {
  now: number;
  /** When the time runs out, if it does. */
  endsAt?: number;
  outOfTime: boolean;
  watching: boolean;
  helpAllowed: boolean;
  /** The last result, while it is recent. */
  notice?: Notice;
  /** The visitor's total. A fragment has it only after a win. */
  score?: number;
  /** The level to offer after a win. */
  next?: Level;
  /** The records that the visitor set with this win. */
  records?: RecordKind[];
  /** The visitor's averages up to this win, if it is one of their solves. */
  averages?: Solve["averages"];
}
