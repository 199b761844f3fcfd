import type { PuzzleSet } from "../../src/classroom/sets.ts";
import { findLevel, levelOf } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { levelName } from "../board/words.ts";
import type { Visit } from "../shared/visit.ts";

/** The line that a ticked level or size adds to the list. */
export function tickLine(visit: Visit, value: string): string {
  const level = findLevel(value);
  return level ? levelName(visit, level) : value;
}

/** A set as the list that would make it again. */
export function listText(visit: Visit, { puzzles }: PuzzleSet): string {
  const lines = puzzles.map(({ board, name }) => {
    const level = levelOf(openBoard(board));
    return (name ? `${name}: ` : "") + (level ? levelName(visit, level) : board);
  });
  return lines.join("\n");
}
