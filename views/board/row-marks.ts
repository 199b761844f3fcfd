import type { Game } from "../../src/play/game.ts";

/** Adds to each tile's mark the row that it belongs in, for the setting that colours tiles by row. */
export function markRows({ puzzle, start, goal }: Game, marks: Record<number, string>): void {
  if (!puzzle.deals || goal) return;
  puzzle.deals.solved(start).pieces.forEach(({ y }, piece) => {
    marks[piece] = marks[piece] ? `${marks[piece]} r${y}` : `r${y}`;
  });
}
