import type { Board, Size } from "../../board/board.ts";
import type { NotationName } from "../../board/notation-names.ts";
import type { Result } from "../../board/problem.ts";

/** What is left of someone's text once its wrapping is off. */
export interface Unwrapped {
  /** The cells as typed, with "" for an empty one. A board with no row breaks is one row. */
  rows: string[][];
  /** The text itself, where it has no row breaks. */
  line?: string;
  /** The size that the wrapping gave. */
  size?: Size;
}

/** One way of writing a puzzle's boards. */
export interface Notation {
  name: NotationName;
  /** How much the text looks like this notation, from 0 to 1. At 0 it is not read. The likest gets to complain. */
  likeness(text: Unwrapped): number;
  /** Every board that the text could mean, or what is wrong with it. A board may be unfinished. */
  read(text: Unwrapped): Result<Board>[];
}
