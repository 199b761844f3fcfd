import { boardsOffered } from "../../board/problem.ts";
import { isShort } from "./captions.ts";
import { GoalJoiner, type Listed } from "./goal-joiner.ts";
import { readBoard } from "./reader.ts";
import { isBlank, tidy } from "./tidy.ts";

// Finds the boards in a list, where each is one line or a grid of several. Lines are taken one at a time, so that a
// program which sends a board and waits gets its answer.

export type { Listed };

/** More than the largest ruled grid, with its captions. */
const MOST_GRID_LINES = 64;

export class BoardList {
  readonly #isEntry: (line: string) => boolean;
  /** Lines that may be the rows of a grid. */
  #held: Listed[] = [];
  readonly #goals = new GoalJoiner();
  #lines = 0;
  /** The level that was named last, which may turn out to be the title of its own grid. */
  #level: string | undefined;

  /** `isEntry` recognises lines that are valid in this list although they are not boards, such as "4x4". */
  constructor(isEntry: (line: string) => boolean = () => false) {
    this.#isEntry = isEntry;
  }

  /** Takes the next line, and gives the entries that it completes. */
  add(text: string): Listed[] {
    return this.#cut(text).flatMap((entry) => this.#goals.add(entry));
  }

  /** Gives a board that is held only in case its goal follows. A reader of a stream calls this when no line comes. */
  pause(): Listed[] {
    return this.#held.length === 0 ? this.#goals.end() : [];
  }

  /** Gives the entries that are still held. */
  end(): Listed[] {
    return [...this.#release().flatMap((entry) => this.#goals.add(entry)), ...this.#goals.end()];
  }

  #cut(text: string): Listed[] {
    const entry = { line: ++this.#lines, text };
    const { value: read, problem } = readBoard(text);
    const isLevel = read?.notation === "level";
    // Lines such as "1 2 3 0" and "board = [[1, 2, 3, 0]," can be read as boards, but are more likely rows of one.
    const mayBeRow = isShort(tidy(text)) || /\[\s*\[[^\]]*\],?\s*$/.test(text);
    if (
      isLevel ||
      (!mayBeRow && (read || boardsOffered(problem).length > 0)) ||
      /\w\/\S/.test(tidy(text)) ||
      this.#isEntry(text)
    ) {
      const done = [...this.#release(), entry];
      this.#level = isLevel ? canonical(text) : undefined;
      return done;
    }
    if (this.#held.length > 0 || text) this.#held.push(entry);
    // An empty line ends a grid, unless it reads as a common code, which may be a double-spaced grid's top row.
    const held = text ? undefined : readBoard(joined(this.#held));
    const isComplete = held?.value ? held.value.notation !== "commonCode" : boardsOffered(held?.problem).length > 0;
    return isComplete || this.#held.length >= MOST_GRID_LINES ? this.#release() : [];
  }

  #release(): Listed[] {
    const held = this.#held;
    const level = this.#level;
    this.#held = [];
    this.#level = undefined;
    const board = canonical(joined(held));
    if (board !== undefined && board === level && held.filter(isFilled).length > 1) return [];
    return (board !== undefined || isOffered(joined(held)) ? [held] : paragraphs(held)).flatMap(entriesIn);
  }
}

const isFilled = ({ text }: Listed): boolean => !isBlank(tidy(text));
const isOffered = (text: string): boolean => boardsOffered(readBoard(text).problem).length > 0;
const joined = (lines: Listed[]): string => lines.map(({ text }) => text).join("\n");

function canonical(text: string): string | undefined {
  const { value } = readBoard(text);
  return value?.puzzle.writeBoard(value.board);
}

function paragraphs(lines: Listed[]): Listed[][] {
  const found: Listed[][] = [[]];
  for (const line of lines) {
    if (line.text.trim()) found[found.length - 1].push(line);
    else found.push([]);
  }
  // A grid may be double-spaced.
  return found.some(({ length }) => length > 1) ? found : [lines];
}

/** Splits a paragraph into entries. A grid with a typo stays one entry, so that none of its rows passes for a board. */
function entriesIn(lines: Listed[]): Listed[] {
  const filled = lines.filter(isFilled);
  if (filled.length <= 1) return filled;
  const text = joined(lines);
  const { value, problem } = readBoard(text);
  const alone = filled.map((line) => readBoard(line.text).value?.notation);
  const areLists = problem && alone.every((notation) => notation === "tileList");
  // Read together, the first of two short codes would pass for a title.
  const areCodes = value?.notation === "commonCode" && alone.every(Boolean);
  const areWords = problem?.code === "badBoard" && !alone.some(Boolean);
  return areLists || areCodes || areWords ? filled : [{ line: filled[0].line, text }];
}
