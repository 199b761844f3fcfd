import type { Board, Goal, Size, Wanted } from "../../board/board.ts";
import { isThere, meets } from "../../board/goal.ts";
import type { Stage } from "../solver.ts";
import { StageTable, slideTile } from "./stage-table.ts";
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
 * Yields the stages that are left. With a goal, it follows the method for as long as each stage's tiles are in the
 * goal. The rest of the goal, which may name three tiles at most, becomes one last stage.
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
    const pieces = goal.pieces.filter(({ name }) => !held.has(Number(name)));
    const onlyTheGap = pieces.every((wanted) => isThere(board(), wanted));
    const stage = playStage(start, tiles, held, { ...goal, pieces });
    yield onlyTheGap ? { ...stage, tiles: [] } : stage;
  }
}

/** Finds a stage's steps, and makes them on `tiles`. */
function playStage(size: Size, tiles: number[], held: ReadonlySet<number>, goal: Goal): Stage {
  const path = [...new StageTable(size, held, goal).path(tiles)];
  for (const direction of path) slideTile(size, tiles, direction);
  return { goal, tiles: goal.pieces.map(({ name }) => name ?? ""), text: path.join(""), length: path.length };
}
