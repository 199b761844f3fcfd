import type { Board, Size } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";
import { type Goal, isThere, meets, type Wanted } from "../../board/goal.ts";
import type { Stage } from "../solver.ts";
import { fromTiles, toTiles } from "./tiles.ts";

// The way that people solve a number board. Each row goes in tile by tile, with its last two together; the last two
// rows go in column by column; and the last three tiles are turned into place. A stage is solved in the fewest steps by
// a breadth-first search over its own tiles and the gap, with the finished tiles held still.

/** The tiles of each stage, in order. */
export function methodStages({ width, height }: Size): number[][] {
  const tile = (x: number, y: number) => y * width + x + 1;
  const stages: number[][] = [];
  for (let y = 0; y < height - 2; y++) {
    for (let x = 0; x < width - 2; x++) stages.push([tile(x, y)]);
    stages.push([tile(width - 2, y), tile(width - 1, y)]);
  }
  for (let x = 0; x < width - 2; x++) stages.push([tile(x, height - 2), tile(x, height - 1)]);
  stages.push([tile(width - 2, height - 2), tile(width - 1, height - 2), tile(width - 2, height - 1)]);
  return stages;
}

export function atHome({ width }: Size, tile: number): Wanted {
  return { x: (tile - 1) % width, y: Math.floor((tile - 1) / width), w: 1, h: 1, name: String(tile) };
}

/**
 * The stages that are left, one at a time. With a goal, the method is followed while the goal asks for it, and the rest
 * of the goal, which may name three tiles at most, is one last stage.
 */
export function* numberStages(start: Board, goal?: Goal): Generator<Stage> {
  const tiles = toTiles(start);
  const board = () => fromTiles(start, tiles);
  const held = new Set<number>();
  const isAsked = ({ x, y, name }: Wanted) =>
    !goal || goal.pieces.some((each) => each.name === name && each.x === x && each.y === y);

  for (const stage of methodStages(start)) {
    const pieces = stage.map((tile) => atHome(start, tile));
    if (!pieces.every(isAsked)) break;
    if (!pieces.every((wanted) => isThere(board(), wanted))) yield playStage(start, tiles, held, { pieces, gaps: [] });
    for (const tile of stage) held.add(tile);
  }
  if (goal && !meets(board(), goal)) {
    yield playStage(start, tiles, held, { ...goal, pieces: goal.pieces.filter(({ name }) => !held.has(Number(name))) });
  }
}

/** The way that a tile goes when the gap goes one cell across and down. */
const SLIDES: [dx: number, dy: number, direction: Direction][] = [
  [0, 1, "U"],
  [0, -1, "D"],
  [1, 0, "L"],
  [-1, 0, "R"],
];

/** Finds a stage's steps, and makes them on `tiles`. */
function playStage(size: Size, tiles: number[], held: ReadonlySet<number>, goal: Goal): Stage {
  const path = shortestPath(size, tiles, held, goal);
  for (const [dx, dy] of path) {
    const gap = tiles.indexOf(0);
    const next = gap + dx + dy * size.width;
    [tiles[gap], tiles[next]] = [tiles[next], 0];
  }
  const text = path.map(([, , direction]) => direction).join("");
  return { goal, tiles: goal.pieces.map(({ name }) => name ?? ""), text, length: path.length };
}

function shortestPath(
  { width, height }: Size,
  tiles: readonly number[],
  held: ReadonlySet<number>,
  goal: Goal,
): typeof SLIDES {
  // A state is the gap's cell and then each wanted tile's, as the digits of one number.
  const base = tiles.length;
  const encode = (cells: number[]) => cells.reduceRight((state, cell) => state * base + cell, 0);
  const first = [0, ...goal.pieces.map(({ name }) => Number(name))].map((tile) => tiles.indexOf(tile));
  const decode = (state: number) => first.map((_, i) => Math.floor(state / base ** i) % base);
  const [homes, gapHome] = [goal.pieces, goal.gaps].map((cells) => cells.map(({ x, y }) => y * width + x));

  const cameFrom = new Map<number, { state: number; slide: number } | null>([[encode(first), null]]);
  for (const state of cameFrom.keys()) {
    const [gap, ...cells] = decode(state);
    if (cells.every((cell, i) => cell === homes[i]) && gapHome.every((cell) => cell === gap)) {
      const path: typeof SLIDES = [];
      for (let link = cameFrom.get(state); link; link = cameFrom.get(link.state)) path.unshift(SLIDES[link.slide]);
      return path;
    }
    SLIDES.forEach(([dx, dy], slide) => {
      const [x, y] = [(gap % width) + dx, Math.floor(gap / width) + dy];
      const to = y * width + x;
      if (x < 0 || x >= width || y < 0 || y >= height || held.has(tiles[to])) return;
      const next = encode([to, ...cells.map((cell) => (cell === to ? gap : cell))]);
      if (!cameFrom.has(next)) cameFrom.set(next, { state, slide });
    });
  }
  throw new Error("A stage of a solvable board cannot be finished.");
}
