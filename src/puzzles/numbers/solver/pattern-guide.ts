import type { Grid } from "./grid.ts";
import type { Guide, Layer } from "./guide.ts";
import type { Patterns } from "./patterns.ts";
import { PlainGuide, type Weights } from "./plain-guide.ts";

/** The score for one step of pattern cost. On a square board, the board and its mirror image each count for half. */
const STEP_WEIGHT = 40;

/** The tables know about tiles near home. These add what they miss: far tiles, and conflicts between groups. */
const WEIGHTS: Weights = {
  price: (dx, dy) => 8 * (dx * dx + dy * dy) ** 1.16 - dx * dy - 12 * (dx + dy) - 1,
  conflict: 24,
  strain: 0,
  unfinished: 16,
  reach: 3,
};

// A memo holds the two views' new placings, then these.
const MEMO_COSTS = 2;
const MEMO_PLAIN = 3;

/**
 * Scores a board as its pattern costs plus a `PlainGuide` score. Its notes are each slot's placing, then one word with
 * the low two bits of each slot's cost, then the plain guide's note. patterns.ts defines slots and views.
 */
export class PatternGuide implements Guide {
  readonly noteWords: number;
  private readonly patterns: Patterns;
  private readonly plain: PlainGuide;
  private readonly weight: number;

  constructor(grid: Grid, patterns: Patterns) {
    this.patterns = patterns;
    this.plain = new PlainGuide(grid, WEIGHTS);
    this.noteWords = patterns.tables.length + 1 + this.plain.noteWords;
    this.weight = patterns.mirrored ? STEP_WEIGHT >> 1 : STEP_WEIGHT;
  }

  start(tiles: Uint8Array, notes: Int32Array): number {
    const slots = this.patterns.read(tiles);
    let score = this.plain.start(tiles, notes.subarray(slots.length + 1));
    notes[slots.length] = 0;
    slots.forEach(({ placing, cost }, slot) => {
      notes[slot] = placing;
      notes[slots.length] |= (cost & 3) << (slot * 2);
      score += cost * this.weight;
    });
    return score;
  }

  weigh(layer: Layer, at: number, tile: number, from: number, to: number, memos: Int32Array, memo: number): number {
    const { words } = layer;
    const { tables, slotOf, mirrored, mirrorSlotOf, mirrorCell } = this.patterns;
    let costs = words[at + tables.length];
    let total = 0;
    for (let view = 0; view < (mirrored ? 2 : 1); view++) {
      const slot = view ? mirrorSlotOf[tile] : slotOf[tile];
      const gap = view ? mirrorCell[from] : from;
      const table = tables[slot];
      const placing = table.space.slide(words[at + slot], gap, view ? mirrorCell[to] : to);
      const cost = (costs >>> (slot * 2)) & 3;
      const change = table.change(cost, placing, gap);
      costs ^= (cost ^ ((cost + change) & 3)) << (slot * 2);
      memos[memo + view] = placing;
      total += change;
    }
    memos[memo + MEMO_COSTS] = costs;
    const plain = this.plain.weigh(layer, at + tables.length + 1, tile, from, to, memos, memo + MEMO_PLAIN);
    return total * this.weight + plain;
  }

  take(words: Int32Array, at: number, tile: number, memos: Int32Array, memo: number): void {
    const { tables, slotOf, mirrored, mirrorSlotOf } = this.patterns;
    words[at + slotOf[tile]] = memos[memo];
    if (mirrored) words[at + mirrorSlotOf[tile]] = memos[memo + 1];
    words[at + tables.length] = memos[memo + MEMO_COSTS];
    this.plain.take(words, at + tables.length + 1, tile, memos, memo + MEMO_PLAIN);
  }
}
