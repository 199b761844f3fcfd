/** A memo is this many 32-bit words. A guide writes one as it scores a step, and reads it if the step is taken. */
export const MEMO_WORDS = 4;

/** The boards at one depth. Each is stored as the guide's notes, a byte for each cell, and the beam's own data. */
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
