export const DIRECTIONS = ["U", "D", "L", "R"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = { U: "D", D: "U", L: "R", R: "L" };
