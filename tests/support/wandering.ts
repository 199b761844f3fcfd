import { seeded } from "../../src/puzzles/random.ts";

/** Where the gap goes, and the way that a tile must go to bring it back. */
const WAYS = [
  [0, -1, "U"],
  [0, 1, "D"],
  [-1, 0, "L"],
  [1, 0, "R"],
];

/** A won game on a square number board, for a link: a random walk from the goal, played backwards. */
export function wanderingGame(side, steps, seed) {
  const random = seeded(seed);
  const tiles = Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side));
  const moves = [];
  for (let gap = tiles.length - 1, last = -1; moves.length < steps; ) {
    const [dx, dy, back] = WAYS[Math.floor(random() * 4)];
    const [x, y] = [(gap % side) + dx, Math.floor(gap / side) + dy];
    const next = y * side + x;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= side || next === last) continue;
    [tiles[gap], tiles[next], last, gap] = [tiles[next], 0, gap, next];
    moves.push(back);
  }
  const rows = Array.from({ length: side }, (_, y) => tiles.slice(y * side, (y + 1) * side).join("."));
  return { board: rows.join("-"), moves: moves.reverse().join("") };
}
