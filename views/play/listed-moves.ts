import type { Step } from "../../src/board/board.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { possibleMoves } from "../../src/puzzles/moves.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";

/** A large, empty tray has thousands of moves. This many hold every single step of 26 pieces, and any classic board's. */
const MOST_LISTED = 120;

/** The possible moves, with a sentence to add if the longest have been left out. */
export function listedMoves(t: Catalogue, { puzzle, board }: Setup): { moves: Step[][]; more: string[] } {
  const all = possibleMoves(puzzle, board);
  if (all.length <= MOST_LISTED) return { moves: all, more: [] };
  const shortest = new Set(all.toSorted((a, b) => a.length - b.length).slice(0, MOST_LISTED));
  return { moves: all.filter((move) => shortest.has(move)), more: [t.blocks.someMoves(MOST_LISTED, all.length)] };
}
