import type { Board, Size } from "../../board/board.ts";
import type { NotationName } from "../../board/notation-names.ts";
import type { Result } from "../../board/problem.ts";

/** A board's text after unwrap.ts has removed captions, brackets and the like. */
export interface Unwrapped {
  /** The cells as typed, with "" for an empty one. A board with no row breaks is one row. */
  rows: string[][];
  /** The text itself, where it has no row breaks. */
  line?: string;
  /** The size, if the text stated one, as in "3x3:". */
  size?: Size;
  /** A line that was left out as a title or a note, but which could be a row. */
  doubtful?: string;
}

/** One way of writing a puzzle's boards. */
export interface Notation {
  name: NotationName;
  /** How well the text fits, from 0 (not tried) to 1. If no notation can read it, the best fit's error is shown. */
  likeness(text: Unwrapped): number;
  /** Every board that the text could mean, or what is wrong with it. A board may be unfinished. */
  read(text: Unwrapped): Result<Board>[];
}

/** A board that was read together with its goal, or what is wrong with the two. */
export interface WithGoal {
  result: Result<Board>;
  /** "stated" if a word such as "to" marks the goal, "implied" if it only follows the start, or else "missing". */
  goal: "stated" | "implied" | "missing";
}
