import { readBoard, readWithGoal } from "./reader.ts";
import { tidy } from "./tidy.ts";

export interface Listed {
  /** The number of its first line, from 1. */
  line: number;
  text: string;
}

const WORD_BETWEEN = /^\s*(to|goal:?|[-=]+>|→|到|目[标標]:?)\s*$/i;

/** In a list, a board with a letter for each piece may be followed by its goal. This makes one entry of the two. */
export class GoalJoiner {
  #start: Listed | undefined;

  /** Takes the next entry, and gives those that are now complete. */
  add(entry: Listed): Listed[] {
    const start = this.#start;
    const joined = start && { line: start.line, text: `${start.text}\n\n${entry.text}` };
    if (joined && WORD_BETWEEN.test(tidy(entry.text))) {
      this.#start = joined;
      return [];
    }
    if (start && joined && isGoalOf(start.text, entry.text, joined.text)) {
      this.#start = undefined;
      return [joined];
    }
    const done = this.end();
    if (!mayBeStart(entry.text)) return [...done, entry];
    this.#start = entry;
    return done;
  }

  end(): Listed[] {
    const held = this.#start;
    this.#start = undefined;
    return held ? [held] : [];
  }
}

function mayBeStart(text: string): boolean {
  const { value, problem } = readBoard(text);
  return value ? value.notation === "pieces" : ["noGoal", "oddShape", "rowCount", "caoCaoCount"].includes(problem.code);
}

/** A second board with as many pieces as the first is a puzzle of its own, unless a word says that it is the goal. */
function isGoalOf(first: string, second: string, both: string): boolean {
  const paired = readWithGoal(tidy(both));
  if (!paired || paired.goal === "missing" || readWithGoal(tidy(second))?.goal === "stated") return false;
  const [start, other] = [first, second].map((text) => readBoard(text).value?.board);
  if (paired.goal === "stated" || !start || !other) return true;
  return !!paired.result.value && other.pieces.length < start.pieces.length;
}
