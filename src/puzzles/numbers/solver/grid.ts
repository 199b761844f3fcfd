import type { Size } from "../../../board/board.ts";

/** A sequence of steps, written as the cell that the gap moves to at each one. */
export type Trail = number[];

export interface Grid extends Size {
  readonly cells: number;
  /** Four entries for each cell: its neighbours, padded with -1. */
  readonly exits: Int8Array;
  /** At `tile * cells + cell`: how far the tile would be from home on that cell. Zero for the gap. */
  readonly distance: Uint8Array;
}

export function createGrid({ width, height }: Size): Grid {
  const cells = width * height;
  const distance = new Uint8Array(cells * cells);
  for (let tile = 1; tile < cells; tile++) {
    for (let cell = 0; cell < cells; cell++) distance[tile * cells + cell] = cellDistance(width, tile - 1, cell);
  }
  return { width, height, cells, exits: exitsWithin({ width, height }, 0, 0), distance };
}

export function cellDistance(width: number, a: number, b: number): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}

/** As `Grid.exits`, with the columns before `left` and the rows before `top` walled off. */
export function exitsWithin({ width, height }: Size, left: number, top: number): Int8Array {
  const exits = new Int8Array(width * height * 4).fill(-1);
  for (let y = top; y < height; y++) {
    for (let x = left; x < width; x++) {
      const cell = y * width + x;
      let slot = cell * 4;
      if (y > top) exits[slot++] = cell - width;
      if (x > left) exits[slot++] = cell - 1;
      if (x < width - 1) exits[slot++] = cell + 1;
      if (y < height - 1) exits[slot++] = cell + width;
    }
  }
  return exits;
}

/** Where a cell lands when the board is flipped about its main diagonal. */
export function flipCell({ width, height }: Size, cell: number): number {
  return (cell % width) * height + Math.floor(cell / width);
}

/** The flipped board, renumbered so that solved stays solved. It needs exactly as many steps. */
export function flipTiles(size: Size, tiles: Uint8Array): Uint8Array {
  const flipped = new Uint8Array(tiles.length);
  tiles.forEach((tile, cell) => {
    flipped[flipCell(size, cell)] = tile && flipCell(size, tile - 1) + 1;
  });
  return flipped;
}

export function manhattan({ cells, distance }: Grid, tiles: Uint8Array): number {
  return tiles.reduce((sum, tile, cell) => sum + distance[tile * cells + cell], 0);
}

/** Drops steps that are taken straight back, and everything after the board is first solved. */
export function shorten(grid: Grid, start: Uint8Array, trail: Trail): Trail {
  const visited = [start.indexOf(0)];
  for (const cell of trail) {
    if (cell === visited[visited.length - 2]) visited.pop();
    else visited.push(cell);
  }
  const tiles = start.slice();
  let steps = 0;
  for (let left = manhattan(grid, tiles); left > 0; steps++) {
    const to = visited[steps];
    const from = visited[steps + 1];
    const tile = tiles[from];
    tiles[to] = tile;
    left += grid.distance[tile * grid.cells + to] - grid.distance[tile * grid.cells + from];
  }
  return visited.slice(1, steps + 1);
}

/** Writes a letter for each step. It names the way that the tile goes, which is opposite to the way the gap goes. */
export function writePath(width: number, gap: number, trail: Trail): string {
  const letter = (shift: number): string => (shift === width ? "U" : shift === -width ? "D" : shift > 0 ? "L" : "R");
  return trail.map((cell, step) => letter(cell - (step ? trail[step - 1] : gap))).join("");
}
