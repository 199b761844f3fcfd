import type { Award } from "../puzzle.ts";

export function award(par: number, moves: number, helped: boolean): Award {
  // One division, so that an exact half is not lost to rounding error.
  const full = Math.round((5 * par * (moves + par)) / moves);
  const forTwoStars = Math.floor(1.5 * par);
  if (helped) return { points: Math.floor(full / 2), stars: 1, moves, forTwoStars };
  return { points: full, stars: moves <= par ? 3 : moves <= forTwoStars ? 2 : 1, moves, forTwoStars };
}
