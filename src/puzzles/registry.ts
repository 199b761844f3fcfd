import { klotski } from "./klotski/index.ts";
import { numbers } from "./numbers/index.ts";
import type { Puzzle, PuzzleKind, Setup } from "./puzzle.ts";

export const PUZZLES: Record<PuzzleKind, Puzzle> = { klotski, numbers };

/** Opens canonical text that this program wrote. People's text goes through `readBoard` instead. */
export function openBoard(text: string): Setup {
  const puzzle = text.includes(" ") ? numbers : klotski;
  const { value, problem } = puzzle.fromRows(text.split("/").map((row) => row.split(puzzle === numbers ? " " : "")));
  if (problem) throw new Error(`Not a canonical board (${problem.code}): ${text}`);
  return { puzzle, board: value };
}
