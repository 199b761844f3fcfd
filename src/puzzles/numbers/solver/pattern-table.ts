import { solvedTiles } from "../tiles.ts";
import { lowestBit } from "./counting.ts";
import type { Grid } from "./grid.ts";
import type { PatternSpace } from "./pattern-space.ts";

/**
 * The fewest steps that one group of tiles must take to get home. Groups that share no tile add up to a lower bound
 * (Korf and Felner, 2002). Tracking the gap's region makes every step change the cost by exactly one, up or down, so
 * the cost's second bit is enough to tell which, and is all that is stored (Clausecker and Reinefeld, 2019).
 */
export class PatternTable {
  readonly group: readonly number[];
  readonly space: PatternSpace;
  readonly bits: Int32Array;
  private readonly grid: Grid;
  private readonly home: number;

  constructor(grid: Grid, space: PatternSpace, group: readonly number[], bits: Int32Array) {
    this.grid = grid;
    this.space = space;
    this.group = group;
    this.home = space.placingOf(group, solvedTiles(grid));
    this.bits = bits;
  }

  /** Fills in zeroed `bits` by a breadth-first search on bit sets. `scratch` needs three times as many words. */
  build(scratch: Int32Array): void {
    const { grid, space, bits } = this;
    const words = bits.length;
    const [seen, frontier, reached] = [0, 1, 2].map((i) => scratch.subarray(i * words, (i + 1) * words).fill(0));
    reached[space.shape(space.maskOf(this.home), grid.cells - 1) * space.rowWords] = 1;
    for (let cost = 0; ; cost++) {
      let any = 0;
      for (let word = 0; word < words; word++) {
        const fresh = reached[word] & ~seen[word];
        frontier[word] = fresh;
        seen[word] |= fresh;
        if (cost & 2) bits[word] |= fresh;
        any |= fresh;
      }
      if (any === 0) return;
      spread(grid, space, frontier, reached);
    }
  }

  /** 1 or -1: how the cost changed in a step to `placing`. Only the low two bits of the cost `before` matter. */
  change(before: number, placing: number, gap: number): number {
    const space = this.space;
    const order = placing >>> space.cells;
    const word = this.bits[space.shape(space.maskOf(placing), gap) * space.rowWords + (order >>> 5)];
    return 1 - 2 * (((word >>> (order & 31)) ^ ((before + 1) >>> 1)) & 1);
  }

  /** The whole cost, found by walking downhill to the goal. */
  cost(tiles: Uint8Array): number {
    const { space, grid } = this;
    let placing = space.placingOf(this.group, tiles);
    let shape = space.shape(space.maskOf(placing), tiles.indexOf(0));
    const goal = space.shape(space.maskOf(this.home), grid.cells - 1);
    // Bit 0 of the cost is the parity of the tiles' distances. Bit 1 is the stored bit, which `change` reveals.
    const odd = this.group.reduce((sum, tile) => sum + grid.distance[tile * grid.cells + tiles.indexOf(tile)], 0) & 1;
    const lowBits = this.change(0, placing, tiles.indexOf(0)) > 0 ? odd : odd + 2;
    const slides = new Int32Array(space.count * 4);
    let cost = 0;
    for (; placing !== this.home || shape !== goal; cost++) {
      const count = listSlides(grid, space, shape, slides);
      for (let i = 0; i < count; i++) {
        const from = slides[i] >> 8;
        const next = space.slide(placing, from, slides[i] & 255);
        if (this.change((lowBits - cost) & 3, next, from) > 0) continue;
        placing = next;
        shape = space.shape(space.maskOf(next), from);
        break;
      }
    }
    return cost;
  }
}

/** Lists each slide of a tile into the gap's region as `from << 8 | to`, and counts them. */
function listSlides({ exits }: Grid, space: PatternSpace, shape: number, slides: Int32Array): number {
  const region = space.regions[shape];
  let count = 0;
  for (let rest = space.masks[shape]; rest !== 0; rest &= rest - 1) {
    const from = lowestBit(rest);
    for (let slot = from * 4; slot < from * 4 + 4 && exits[slot] >= 0; slot++) {
      if ((region >>> exits[slot]) & 1) slides[count++] = (from << 8) | exits[slot];
    }
  }
  return count;
}

/** Adds to `reached` everything one step from `frontier`, moving all the orders of a shape together. */
function spread(grid: Grid, space: PatternSpace, frontier: Int32Array, reached: Int32Array): void {
  const { rowWords, masks, turned, orders } = space;
  const slides = new Int32Array(space.count * 4);
  const live = new Uint16Array(orders);
  for (let shape = 0; shape < masks.length; shape++) {
    const row = shape * rowWords;
    let lives = 0;
    for (let word = 0; word < rowWords; word++) {
      for (let rest = frontier[row + word]; rest !== 0; rest &= rest - 1) live[lives++] = word * 32 + lowestBit(rest);
    }
    if (lives === 0) continue;
    const count = listSlides(grid, space, shape, slides);
    for (let i = 0; i < count; i++) {
      const from = slides[i] >> 8;
      const to = slides[i] & 255;
      const target = space.shape(masks[shape] ^ (1 << from) ^ (1 << to), from) * rowWords;
      const turn = space.turn(masks[shape], from, to) * orders;
      if (turn === 0) {
        for (let word = 0; word < rowWords; word++) reached[target + word] |= frontier[row + word];
        continue;
      }
      for (let j = 0; j < lives; j++) {
        const order = turned[turn + live[j]];
        reached[target + (order >>> 5)] |= 1 << (order & 31);
      }
    }
  }
}
