import type { Grid } from "./grid.ts";
import type { Patterns } from "./patterns.ts";

export const T: Record<string, number> = { pw: 4, ps: 1, m: 4, s: 1, c: 8, g: 0, stall: 40, e: 0.92 };

/** The words that a guide may write about each step that it weighs, to read again if the step is taken. */
export const MEMO_WORDS = 3;

/** Boards in a beam. Each is a run of words: the guide's notes, then a byte a cell, then the beam's own words. */
export interface Layer {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
}

/** Scores boards for a beam search: zero when solved, and otherwise more. A score need not be a lower bound. */
export interface Guide {
  readonly noteWords: number;
  /** Writes the first board's notes, and gives its score. */
  start(tiles: Uint8Array, notes: Int32Array): number;
  /** How the score of the board at word `at` changes if the tile on `from` slides to `to`. */
  weigh(layer: Layer, at: number, tile: number, from: number, to: number, memos: Int32Array, memo: number): number;
  /** Updates a copy of that board's notes for the step. */
  take(words: Int32Array, at: number, tile: number, memos: Int32Array, memo: number): void;
}

/**
 * At `tile * cells + cell`: a price that grows with the square of the tile's distance from home. Far tiles then move
 * first, and are not left to be fetched one by one through finished work.
 */
function prices({ width, cells }: Grid, linear: number, square: number): Int16Array {
  return Int16Array.from({ length: cells * cells }, (_, index) => {
    const home = Math.floor(index / cells) - 1;
    const cell = index % cells;
    if (home < 0) return 0;
    const dx = Math.abs((home % width) - (cell % width));
    const dy = Math.abs(Math.floor(home / width) - Math.floor(cell / width));
    const far = 1 + T.g * (width - 1 - (home % width) + cells / width - 1 - Math.floor(home / width));
    return Math.round(far * (linear * (dx + dy) + square * (T.eu ? dx * dx + dy * dy : (dx + dy) ** 2)));
  });
}

/** Pattern costs in both views, plus squared distances. Notes: a placing a slot, then two bits of cost a slot. */
export class PatternGuide implements Guide {
  readonly noteWords: number;
  private readonly cells: number;
  private readonly patterns: Patterns;
  private readonly price: Int16Array;
  private readonly weight: number;

  constructor(grid: Grid, patterns: Patterns) {
    this.noteWords = patterns.tables.length + 1;
    this.cells = grid.cells;
    this.patterns = patterns;
    this.price = prices(grid, T.pm ?? 0, T.ps);
    this.weight = patterns.mirrored ? T.pw : 2 * T.pw;
  }

  start(tiles: Uint8Array, notes: Int32Array): number {
    let score = tiles.reduce((sum, tile, cell) => sum + this.price[tile * this.cells + cell], 0);
    let lowBits = 0;
    this.patterns.read(tiles).forEach(({ placing, cost }, slot) => {
      notes[slot] = placing;
      lowBits |= (cost & 3) << (slot * 2);
      score += cost * this.weight;
    });
    notes[this.noteWords - 1] = lowBits;
    return score;
  }

  weigh({ words }: Layer, at: number, tile: number, from: number, to: number, memos: Int32Array, memo: number): number {
    const { tables, slotOf, mirrored, mirrorSlotOf, mirrorCell } = this.patterns;
    let lowBits = words[at + tables.length];
    let total = 0;
    for (let view = 0; view < (mirrored ? 2 : 1); view++) {
      const slot = view ? mirrorSlotOf[tile] : slotOf[tile];
      const gap = view ? mirrorCell[from] : from;
      const table = tables[slot];
      const placing = table.space.slide(words[at + slot], gap, view ? mirrorCell[to] : to);
      const cost = (lowBits >>> (slot * 2)) & 3;
      const change = table.change(cost, placing, gap);
      lowBits ^= (cost ^ ((cost + change) & 3)) << (slot * 2);
      memos[memo + view] = placing;
      total += change;
    }
    memos[memo + 2] = lowBits;
    return total * this.weight + this.price[tile * this.cells + to] - this.price[tile * this.cells + from];
  }

  take(words: Int32Array, at: number, tile: number, memos: Int32Array, memo: number): void {
    const { tables, slotOf, mirrored, mirrorSlotOf } = this.patterns;
    words[at + slotOf[tile]] = memos[memo];
    if (mirrored) words[at + mirrorSlotOf[tile]] = memos[memo + 1];
    words[at + tables.length] = memos[memo + 2];
  }
}

/**
 * Needs no tables: distances, their squares, and pairs of tiles that are in their home line but the wrong way round
 * (the linear conflicts of Hansson, Mayer and Yung, 1992).
 */
export class PlainGuide implements Guide {
  readonly noteWords = 0;
  private readonly grid: Grid;
  private readonly price: Int16Array;
  // By tile, its home; a cell's own row and column are those of tile `cell + 1`. The gap is in no line.
  private readonly row: Int8Array;
  private readonly column: Int8Array;

  constructor(grid: Grid) {
    this.grid = grid;
    this.price = prices(grid, T.m, T.s);
    this.row = Int8Array.from({ length: grid.cells + 1 }, (_, tile) => Math.floor((tile - 1) / grid.width));
    this.column = Int8Array.from({ length: grid.cells + 1 }, (_, tile) => (tile - 1) % grid.width);
  }

  start(tiles: Uint8Array): number {
    return tiles.reduce((sum, tile, cell) => {
      const conflicts = this.inRow(tiles, 0, tile, cell) + this.inColumn(tiles, 0, tile, cell);
      // Each conflict is met twice, once from each tile.
      return sum + this.price[tile * this.grid.cells + cell] + (conflicts * T.c) / 2;
    }, 0);
  }

  weigh({ bytes }: Layer, at: number, tile: number, from: number, to: number): number {
    const conflicts =
      from - to === 1 || to - from === 1
        ? this.inColumn(bytes, at * 4, tile, to) - this.inColumn(bytes, at * 4, tile, from)
        : this.inRow(bytes, at * 4, tile, to) - this.inRow(bytes, at * 4, tile, from);
    return conflicts * T.c + this.price[tile * this.grid.cells + to] - this.price[tile * this.grid.cells + from];
  }

  take(): void {}

  private inRow(bytes: Uint8Array, board: number, tile: number, cell: number): number {
    const { row } = this;
    const line = row[tile];
    if (line !== row[cell + 1]) return 0;
    const { width } = this.grid;
    let conflicts = 0;
    for (let at = line * width; at < (line + 1) * width; at++) {
      const other = bytes[board + at];
      if (row[other] === line && (other - tile) * (at - cell) < 0) conflicts++;
    }
    return conflicts;
  }

  private inColumn(bytes: Uint8Array, board: number, tile: number, cell: number): number {
    const { column } = this;
    const line = column[tile];
    if (line !== column[cell + 1]) return 0;
    const { width, cells } = this.grid;
    let conflicts = 0;
    for (let at = line; at < cells; at += width) {
      const other = bytes[board + at];
      if (column[other] === line && (other - tile) * (at - cell) < 0) conflicts++;
    }
    return conflicts;
  }
}
