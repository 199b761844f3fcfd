import type { Rules } from "../../puzzles/puzzle.ts";
import type { Cursor } from "./cursor.ts";
import type { Input } from "./prediction.ts";
import type { InputQueue } from "./queue.ts";

/** What a source of inputs (forms, keys, drags) is given. */
export interface Controller {
  rules: Rules;
  queue: InputQueue;
  cursor: Cursor;
  /** Queues an input, and shows its predicted result. */
  play(input: Input): void;
}
