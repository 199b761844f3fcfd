// This folder lists the puzzles. Shared code reaches a puzzle only through it.

export const PUZZLE_KINDS = ["klotski", "numbers"] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];
