import type { Board, Piece, Size } from "../../board/board.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { type Random, shuffle } from "../random.ts";

export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 10;

export function checkSize(size: Size): Result<Size> {
  const fits = [size.width, size.height].every((side) => side >= SMALLEST_SIDE && side <= LARGEST_SIDE);
  return fits ? { value: size } : { problem: { code: "badSize", text: `${size.width}×${size.height}` } };
}

/** Reads "4x4", width first. */
export function readSize(text: string): Result<Size> {
  const match = /^\s*(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*$/i.exec(text.normalize("NFKC"));
  if (!match) return { problem: { code: "badSize", text: excerpt(text) } };
  return checkSize({ width: +match[1], height: +match[2] });
}

/** The tile on each cell in reading order, with 0 for the gap. */
export function toTiles(board: Board): number[] {
  const tiles = new Array<number>(board.width * board.height).fill(0);
  board.pieces.forEach(({ x, y }, index) => {
    tiles[y * board.width + x] = index + 1;
  });
  return tiles;
}

export function fromTiles({ width, height }: Size, tiles: readonly number[]): Board {
  const tileOn = (cell: number, tile: number): Piece => {
    return { x: cell % width, y: Math.floor(cell / width), w: 1, h: 1, name: String(tile) };
  };
  const pieces = new Array<Piece>(tiles.length - 1);
  tiles.forEach((tile, cell) => {
    if (tile) pieces[tile - 1] = tileOn(cell, tile);
  });
  const homes = pieces.map((_, cell) => tileOn(cell, cell + 1));
  return { width, height, pieces, goal: { pieces: homes, gaps: [], whole: true } };
}

export function solvedTiles({ width, height }: Size): number[] {
  return Array.from({ length: width * height }, (_, cell) => (cell + 1) % (width * height));
}

/** Converts a board meant for the goal 0 1 2 … to our goal 1 2 … 0, by turning it 180° and reversing the numbers. */
export function fromGapFirst(board: Board): Board {
  const tiles = toTiles(board).reverse();
  return fromTiles(
    board,
    tiles.map((tile) => tile && tiles.length - tile),
  );
}

/**
 * Each step swaps two cells and moves the gap by one, so a board can be solved exactly when the number of
 * swaps that would sort it and the gap's distance from its corner are both even or both odd.
 */
export function isSolvable({ width, height }: Size, tiles: readonly number[]): boolean {
  const homes = tiles.map((tile) => (tile || tiles.length) - 1);
  let swaps = 0;
  for (let cell = 0; cell < homes.length; cell++) {
    for (let home = homes[cell]; home !== cell; home = homes[cell], swaps++) {
      [homes[cell], homes[home]] = [homes[home], home];
    }
  }
  const gap = tiles.indexOf(0);
  return (swaps + (width - 1 - (gap % width)) + (height - 1 - Math.floor(gap / width))) % 2 === 0;
}

/** Uniform among the solvable, unsolved boards: shuffles until one qualifies. */
export function deal(size: Size, random: Random): Board {
  const solved = solvedTiles(size);
  const tiles = [...solved];
  do shuffle(tiles, random);
  while (!isSolvable(size, tiles) || tiles.every((tile, cell) => tile === solved[cell]));
  return fromTiles(size, tiles);
}
