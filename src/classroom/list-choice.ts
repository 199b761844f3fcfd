import { boardsOffered } from "../board/problem.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { isBlank, tidy } from "../puzzles/reading/tidy.ts";
import { type ListEntry, listEntries, listLines } from "./puzzle-list.ts";

// An entry of a list may stand for several boards. The teacher is asked about one entry at a time, and the answer is
// written into the list in its place.

export interface Choice {
  entry: ListEntry;
  /** In canonical text. */
  boards: string[];
}

export function firstChoice(entries: readonly ListEntry[]): Choice | undefined {
  for (const entry of entries) {
    const boards = boardsOffered(readBoard(entry.text).problem);
    if (boards.length > 0) return { entry, boards };
  }
  return undefined;
}

/** What the form sends back when this board is chosen. */
export function writeAnswer({ line }: ListEntry, board: string): string {
  return `${line} ${board}`;
}

/** Puts the chosen board in place of its entry. An answer is ignored if the list was changed so that it no longer fits. */
export function withAnswer(list: string, answer: string): string {
  const choice = answer ? firstChoice(listEntries(list)) : undefined;
  const board = choice?.boards.find((each) => writeAnswer(choice.entry, each) === answer);
  if (!choice || !board) return list;
  const { line, text, name } = choice.entry;
  // An entry is numbered by its first line with a cell, but a table's top rule comes before that.
  const typed = text.trimEnd().split("\n");
  const start = line - 1 - typed.findIndex((each) => !isBlank(tidy(each)));
  return listLines(list)
    .toSpliced(start, typed.length, name ? `${name}: ${board}` : board)
    .join("\n");
}
