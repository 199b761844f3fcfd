import type { Grid } from "./grid.ts";
import type { Guide, Layer } from "./guide.ts";

/** Penalties that add up to a board's score, fitted by random search. All but `price` must be whole numbers. */
export interface Weights {
  /** For a tile so many columns and rows from home. It grows fast, so that no far tile is left until last. */
  price(dx: number, dy: number): number;
  /** For two tiles in their home line but the wrong way round (Hansson, Mayer and Yung, 1992). Even. */
  readonly conflict: number;
  /** For two touching tiles, per step by which their ways home differ. Tiles are cheaper to move together. */
  readonly strain: number;
  /** For each row and column from the first unfinished ones onwards. */
  readonly unfinished: number;
  /** For each step from the gap to the first unfinished row and column. It draws the gap back to what it skipped. */
  readonly reach: number;
}

export const PLAIN_WEIGHTS: Weights = {
  price: (dx, dy) => 8 * (dx * dx + dy * dy) ** 1.19 + 6 * dx * dy - (dx + dy) - 1,
  conflict: 100,
  strain: 7,
  unfinished: 36,
  reach: 8,
};

/** A spot is `row * SPOT_ROW + column`, so that a difference of spots names a shift in both. */
const SPOT_ROW = 32;
const NO_SHIFT = 16 * SPOT_ROW + 16;

/** Scores without pattern tables. Its note is the *front*: `first unfinished row << 8 | first unfinished column`. */
export class PlainGuide implements Guide {
  readonly noteWords = 1;
  private readonly grid: Grid;
  private readonly weights: Weights;
  /** At `tile * cells + cell`. */
  private readonly prices: Int16Array;
  /** At `NO_SHIFT` plus a difference of spots. */
  private readonly strains: Int16Array;
  // Each tile's home row, column and spot. For a cell's, look up tile `cell + 1`. The gap is in no row or column.
  private readonly row: Int8Array;
  private readonly column: Int8Array;
  private readonly spot: Int16Array;

  constructor(grid: Grid, weights: Weights) {
    const { width, cells } = grid;
    const row = Int8Array.from({ length: cells + 1 }, (_, tile) => Math.floor((tile - 1) / width));
    const column = Int8Array.from({ length: cells + 1 }, (_, tile) => (tile - 1) % width);
    this.grid = grid;
    this.weights = weights;
    this.row = row;
    this.column = column;
    this.spot = Int16Array.from(row, (y, tile) => y * SPOT_ROW + column[tile]);
    this.prices = new Int16Array(cells * cells);
    for (let tile = 1; tile < cells; tile++) {
      for (let cell = 0; cell < cells; cell++) {
        if (tile === cell + 1) continue;
        const price = weights.price(Math.abs(column[tile] - column[cell + 1]), Math.abs(row[tile] - row[cell + 1]));
        this.prices[tile * cells + cell] = Math.round(price);
      }
    }
    this.strains = Int16Array.from({ length: SPOT_ROW * SPOT_ROW }, (_, shift) => {
      return weights.strain * (Math.abs((shift % SPOT_ROW) - 16) + Math.abs(Math.floor(shift / SPOT_ROW) - 16));
    });
  }

  start(tiles: Uint8Array, notes: Int32Array): number {
    let score = 0;
    let top = this.grid.height;
    let left = this.grid.width;
    tiles.forEach((tile, cell) => {
      if (tile !== cell + 1) {
        top = Math.min(top, this.row[cell + 1]);
        left = Math.min(left, this.column[cell + 1]);
      }
      if (tile === 0) return;
      const conflicts = this.rowConflicts(tiles, 0, tile, cell) + this.columnConflicts(tiles, 0, tile, cell);
      // Each pair is met twice, once from each tile.
      const pairs = (conflicts * this.weights.conflict + this.strain(tiles, 0, tile, cell)) / 2;
      score += this.prices[tile * tiles.length + cell] + pairs;
    });
    notes[0] = (top << 8) | left;
    const { unfinished, reach } = this.weights;
    const gap = tiles.indexOf(0);
    const lines = this.grid.height - 1 - top + this.grid.width - 1 - left;
    return score + unfinished * lines + reach * (this.row[gap + 1] - top + this.column[gap + 1] - left);
  }

  weigh(layer: Layer, at: number, tile: number, from: number, to: number, memos: Int32Array, memo: number): number {
    const { words, bytes } = layer;
    const { weights, prices, row, column } = this;
    const { cells } = this.grid;
    const board = (at + 1) * 4;
    let change = prices[tile * cells + to] - prices[tile * cells + from];

    const conflicts =
      row[from + 1] === row[to + 1]
        ? this.columnConflicts(bytes, board, tile, to) - this.columnConflicts(bytes, board, tile, from)
        : this.rowConflicts(bytes, board, tile, to) - this.rowConflicts(bytes, board, tile, from);
    change += conflicts * weights.conflict;
    if (weights.strain > 0) change += this.strain(bytes, board, tile, to) - this.strain(bytes, board, tile, from);

    const front = words[at];
    let top = Math.min(front >> 8, row[from + 1]);
    let left = Math.min(front & 255, column[from + 1]);
    if (tile === to + 1) {
      if (row[tile] === top) top = this.firstUnfinishedRow(bytes, board, top, to);
      if (column[tile] === left) left = this.firstUnfinishedColumn(bytes, board, left, to);
    }
    memos[memo] = (top << 8) | left;
    const finished = top + left - (front >> 8) - (front & 255);
    return change + (from > to ? weights.reach : -weights.reach) - finished * (weights.reach + weights.unfinished);
  }

  take(words: Int32Array, at: number, _tile: number, memos: Int32Array, memo: number): void {
    words[at] = memos[memo];
  }

  /** Treats the cell `filled` as finished. The scan always ends, at the latest on the cell that the tile leaves. */
  private firstUnfinishedRow(bytes: Uint8Array, board: number, top: number, filled: number): number {
    let cell = top * this.grid.width;
    while (cell === filled || bytes[board + cell] === cell + 1) cell++;
    return this.row[cell + 1];
  }

  private firstUnfinishedColumn(bytes: Uint8Array, board: number, left: number, filled: number): number {
    const { width, cells } = this.grid;
    for (let x = left; ; x++) {
      for (let cell = x; cell < cells; cell += width) if (cell !== filled && bytes[board + cell] !== cell + 1) return x;
    }
  }

  /** The strain between the tile, were it on `cell`, and the other tiles round it. */
  private strain(bytes: Uint8Array, board: number, tile: number, cell: number): number {
    const { spot, strains } = this;
    const { exits } = this.grid;
    const shift = NO_SHIFT + spot[cell + 1] - spot[tile];
    let sum = 0;
    for (let exit = cell * 4; exit < cell * 4 + 4 && exits[exit] >= 0; exit++) {
      const other = bytes[board + exits[exit]];
      if (other !== 0 && other !== tile) sum += strains[shift + spot[other] - spot[exits[exit] + 1]];
    }
    return sum;
  }

  private rowConflicts(bytes: Uint8Array, board: number, tile: number, cell: number): number {
    const { row } = this;
    const line = row[tile];
    if (line !== row[cell + 1]) return 0;
    const { width } = this.grid;
    let conflicts = 0;
    for (let at = line * width; at < (line + 1) * width; at++) {
      const other = bytes[board + at];
      // The product's sign bit is set when the tiles' order and their cells' order disagree.
      if (row[other] === line) conflicts += Math.imul(other - tile, at - cell) >>> 31;
    }
    return conflicts;
  }

  private columnConflicts(bytes: Uint8Array, board: number, tile: number, cell: number): number {
    const { column } = this;
    const line = column[tile];
    if (line !== column[cell + 1]) return 0;
    const { width, cells } = this.grid;
    let conflicts = 0;
    for (let at = line; at < cells; at += width) {
      const other = bytes[board + at];
      if (column[other] === line) conflicts += Math.imul(other - tile, at - cell) >>> 31;
    }
    return conflicts;
  }
}
