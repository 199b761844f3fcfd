import { LEVELS } from "../../src/puzzles/registry/levels.ts";

/** Every mix of pieces that leaves two gaps beside Cao Cao. One of them cannot be packed into the tray. */
export const PIECE_SETS = [];
for (let lying = 0; lying <= 7; lying++) {
  for (let standing = 0; lying + standing <= 7; standing++) {
    for (let soldiers = 0; 2 * (lying + standing) + soldiers <= 14; soldiers++)
      PIECE_SETS.push({ lying, standing, soldiers });
  }
}

/** The levels that have the classic tray and goal. */
export const CLASSIC_LEVELS = LEVELS.filter(({ board }) => !board.includes(" to "));
