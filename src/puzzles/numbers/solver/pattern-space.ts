import { bitCount, choices, factorial, orderings, orderRank } from "./counting.ts";
import type { Grid } from "./grid.ts";

const LOW_BITS = 13;
const LOW_MASK = (1 << LOW_BITS) - 1;

/**
 * Numbers every way to put `count` tiles and the gap on a grid of up to 25 cells, the other tiles being alike.
 *
 * - A *mask* has a bit for each cell that the tiles hold.
 * - An *order* is the rank of the tiles' sequence in reading order.
 * - A *shape* is a mask with one of the regions into which it cuts the other cells: the one that holds the gap.
 * - A *placing* is an order above a mask, in one 32-bit word.
 */
export class PatternSpace {
  readonly cells: number;
  readonly count: number;
  readonly orders: number;
  /** A table has a row of bits for each shape, one bit an order, padded to this many words. */
  readonly rowWords: number;
  readonly masks: Int32Array;
  readonly regions: Int32Array;
  /** At `turn * orders + order`: the order after that turn. */
  readonly turned: Uint16Array;
  // A mask's rank is the number of masks with smaller high bits, plus the rank of its low bits.
  private readonly highRank: Int32Array;
  private readonly lowRank = new Uint16Array(1 << LOW_BITS);
  private readonly firstShape: Int32Array;

  constructor(grid: Grid, count: number) {
    this.cells = grid.cells;
    this.count = count;
    this.orders = factorial(count);
    this.rowWords = Math.ceil(this.orders / 32);
    this.turned = listTurns(count);

    const lows: number[][] = Array.from({ length: LOW_BITS + 1 }, () => []);
    for (let low = 0; low < 1 << Math.min(LOW_BITS, grid.cells); low++) {
      this.lowRank[low] = lows[bitCount(low)].push(low) - 1;
    }
    this.highRank = new Int32Array(1 << Math.max(grid.cells - LOW_BITS, 0));
    const ranked = new Int32Array(choices(grid.cells, count));
    for (let high = 0, rank = 0; high < this.highRank.length; high++) {
      this.highRank[high] = rank;
      for (const low of lows[count - bitCount(high)] ?? []) ranked[rank++] = (high << LOW_BITS) | low;
    }

    // Regions are found twice, to count and then to store, since growing arrays would leave much garbage.
    const findRegions = regionFinder(grid);
    const unused = new Int32Array(grid.cells);
    const shapes = ranked.reduce((sum, mask) => sum + findRegions(mask, unused, 0), 0);
    this.firstShape = new Int32Array(ranked.length);
    this.masks = new Int32Array(shapes);
    this.regions = new Int32Array(shapes);
    for (let rank = 0, shape = 0; rank < ranked.length; rank++) {
      this.firstShape[rank] = shape;
      const end = findRegions(ranked[rank], this.regions, shape);
      while (shape < end) this.masks[shape++] = ranked[rank];
    }
  }

  shape(mask: number, gap: number): number {
    let shape = this.firstShape[this.highRank[mask >>> LOW_BITS] + this.lowRank[mask & LOW_MASK]];
    while (((this.regions[shape] >>> gap) & 1) === 0) shape++;
    return shape;
  }

  /** A turn takes a tile from one place in reading order to another. This is 0 if the tile passes no other. */
  turn(mask: number, from: number, to: number): number {
    const others = mask ^ (1 << from);
    const before = bitCount(others & ((1 << from) - 1));
    const after = bitCount(others & ((1 << to) - 1));
    return before === after ? 0 : before * this.count + after;
  }

  maskOf(placing: number): number {
    return placing & ((1 << this.cells) - 1);
  }

  /** The placing after the tile on `from` slides to `to`. */
  slide(placing: number, from: number, to: number): number {
    const moved = placing ^ (1 << from) ^ (1 << to);
    if (from - to === 1 || to - from === 1) return moved;
    const order = this.turned[this.turn(this.maskOf(placing), from, to) * this.orders + (placing >>> this.cells)];
    return (order << this.cells) | this.maskOf(moved);
  }

  placingOf(group: readonly number[], tiles: ArrayLike<number>): number {
    const sequence: number[] = [];
    let mask = 0;
    for (let cell = 0; cell < this.cells; cell++) {
      if (!group.includes(tiles[cell])) continue;
      sequence.push(tiles[cell]);
      mask |= 1 << cell;
    }
    return (orderRank(sequence) << this.cells) | mask;
  }
}

function listTurns(count: number): Uint16Array {
  const all = orderings(Array.from({ length: count }, (_, i) => i));
  const turned = new Uint16Array(count * count * all.length);
  for (let turn = 0; turn < count * count; turn++) {
    const before = Math.floor(turn / count);
    all.forEach((items, order) => {
      turned[turn * all.length + order] = orderRank(
        items.toSpliced(before, 1).toSpliced(turn % count, 0, items[before]),
      );
    });
  }
  return turned;
}

/**
 * Writes the connected regions of the cells outside a mask from `start` on, and says where they end. The largest goes
 * first, since the gap is most often there.
 */
function regionFinder({ width, cells }: Grid): (mask: number, regions: Int32Array, start: number) => number {
  let firstColumn = 0;
  for (let cell = 0; cell < cells; cell += width) firstColumn |= 1 << cell;
  return (mask, regions, start) => {
    let end = start;
    for (let free = ~mask & ((1 << cells) - 1); free !== 0; ) {
      let region = 0;
      for (let grown = free & -free; grown !== region; ) {
        region = grown;
        const sideways = ((region << 1) & ~firstColumn) | ((region & ~firstColumn) >>> 1);
        grown = (region | sideways | (region << width) | (region >>> width)) & free;
      }
      let at = end++;
      for (; at > start && bitCount(regions[at - 1]) < bitCount(region); at--) regions[at] = regions[at - 1];
      regions[at] = region;
      free ^= region;
    }
    return end;
  };
}
