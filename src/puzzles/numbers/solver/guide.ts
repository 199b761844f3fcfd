/** The words that a guide may write about each step that it weighs, to read again if the step is taken. */
export const MEMO_WORDS = 4;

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
