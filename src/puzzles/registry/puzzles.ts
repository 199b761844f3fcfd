import { klotski } from "../klotski/index.ts";
import { numbers } from "../numbers/index.ts";
import type { Deals, Puzzle, Setup } from "../puzzle.ts";
import type { PuzzleKind } from "./kinds.ts";

export const PUZZLES: Record<PuzzleKind, Puzzle> = { klotski, numbers };
export const ALL_PUZZLES: readonly Puzzle[] = Object.values(PUZZLES);

/** The puzzle that is meant where someone gives only a size, such as "4x4". */
export const SIZED_PUZZLE: Puzzle & { deals: Deals } = numbers;

/** Opens canonical text that this program wrote. People's text goes through `readBoard` instead. */
export function openBoard(text: string): Setup {
  for (const puzzle of ALL_PUZZLES) {
    const board = puzzle.readCanonical(text);
    if (board) return { puzzle, board };
  }
  throw new Error("Not a canonical board");
}

/** What is dealt where someone gives only a length, such as "30 moves": a board with the same pieces as this one. */
export const FRESH_BOARDS: { like: Setup; least: number; most: number } = {
  like: openBoard(klotski.showpiece),
  least: 2,
  most: 90,
};

/** What the editor opens with. */
export const EMPTY_TRAY: Setup = openBoard("..../..../..../..../....");
