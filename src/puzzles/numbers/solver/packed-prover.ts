import { bitCount } from "./counting.ts";
import type { Grid } from "./grid.ts";
import type { Patterns } from "./patterns.ts";
import { Prover } from "./prover.ts";

// The same search as `PatternProver` in prover.ts, written as one loop over flat arrays, because a 4×4 spends most of
// its time here. It also skips boards that it has recently searched. pattern-space.ts defines mask, order and shape.

/** Up to this many cells, a mask can index an array, and a slot's whole state fits in a word. */
export const PACKED_CELLS = 16;

// A state is `low two bits of the cost << 26 | order << 16 | mask`.
const MASK = 0xffff;
const ORDER_SHIFT = 16;
const COST_SHIFT = 26;

const SEEN_BITS = 15;
/** Recently seen boards, in four words each. All searches share this, since each round starts by clearing it. */
const seenBoards = new Int32Array(4 << SEEN_BITS);

// The fields of a stack frame, which say where to resume and what to restore when the search backs up.
const GAP = 0;
const EXIT = 1;
const STATE = 2;
const MIRROR_STATE = 3;
const SUM = 4;
const MIRROR_SUM = 5;
const FRAME = 6;

/**
 * A size's tables laid out in flat arrays, so that a lookup takes no branch. A board that is not square stands in as
 * its own mirror image.
 */
export interface PackedPatterns {
  readonly patterns: Patterns;
  /** By tile: its table, and the table of the tile that it becomes in the mirror. */
  readonly tableOf: Uint8Array;
  readonly mirrorTableOf: Uint8Array;
  readonly mirrorCell: Uint8Array;
  /** By mask: how many bits it has set. */
  readonly counts: Uint8Array;
  /** At `table << 16 | place before << 13 | place after << 10 | order`: the new order. */
  readonly turned: Uint16Array;
  /** `maskNumber` numbers the masks that are in use, and `shapes` holds the shape at `mask number << 4 | gap`. */
  readonly maskNumber: Uint16Array;
  readonly shapes: Uint16Array;
  /** By table: the length of a row, and where it starts in `bits`. */
  readonly rowWords: Uint8Array;
  readonly starts: Int32Array;
  readonly bits: Int32Array;
}

export function packPatterns({ cells }: Grid, patterns: Patterns): PackedPatterns {
  const { mirrored, slotOf, bits } = patterns;
  const tables = patterns.tables.slice(0, mirrored ? patterns.tables.length / 2 : undefined);
  const turned = new Uint16Array(tables.length << 16);
  tables.forEach(({ space: { count, orders, turned: own } }, table) => {
    for (let turn = 0; turn < count * count; turn++) {
      const at = (table << 16) | (Math.floor(turn / count) << 13) | ((turn % count) << 10);
      turned.set(own.subarray(turn * orders, (turn + 1) * orders), at);
    }
  });

  const spaces = [...new Set(tables.map(({ space }) => space))];
  const counts = new Uint8Array(1 << cells).map((_, mask) => bitCount(mask));
  let masks = 0;
  const inUse = spaces.map(({ count }) => count);
  const maskNumber = new Uint16Array(1 << cells).map((_, mask) => (inUse.includes(counts[mask]) ? masks++ : 0));
  const shapes = new Uint16Array(masks << 4);
  for (const space of spaces) {
    space.masks.forEach((mask, shape) => {
      for (let gap = 0; gap < cells; gap++) {
        if ((space.regions[shape] >> gap) & 1) shapes[(maskNumber[mask] << 4) | gap] = shape;
      }
    });
  }
  return {
    patterns,
    tableOf: slotOf,
    mirrorTableOf: mirrored ? patterns.mirrorSlotOf.map((slot) => slot - tables.length) : slotOf,
    mirrorCell: mirrored ? patterns.mirrorCell : slotOf.map((_, cell) => cell),
    counts,
    turned,
    maskNumber,
    shapes,
    rowWords: Uint8Array.from(tables, ({ space }) => space.rowWords),
    starts: Int32Array.from(tables, (table) => (table.bits.byteOffset - bits.byteOffset) / 4),
    bits,
  };
}

export class PackedProver extends Prover {
  private readonly packed: PackedPatterns;
  /** The state of each table for the board, followed by the state of each for its mirror image. */
  private readonly states: Int32Array;
  private readonly sums = [0, 0];

  constructor(grid: Grid, tiles: Uint8Array, packed: PackedPatterns) {
    super(grid, tiles);
    const read = packed.patterns.read(tiles);
    const slots = packed.patterns.mirrored ? read : [...read, ...read];
    this.packed = packed;
    this.states = Int32Array.from(slots, ({ placing, cost }, slot) => {
      this.sums[slot < slots.length / 2 ? 0 : 1] += cost;
      return ((cost & 3) << COST_SHIFT) | ((placing >>> grid.cells) << ORDER_SHIFT) | (placing % (1 << grid.cells));
    });
    this.bound = Math.max(...this.sums);
  }

  protected search(start: number): boolean {
    const { packed } = this;
    const { tableOf, mirrorTableOf, mirrorCell, starts } = packed;
    const { exits } = this.grid;
    const tiles = this.tiles.slice();
    const states = this.states.slice();
    const seen = seenBoards.fill(0);
    const mirror = starts.length;
    const stack = new Int32Array((this.bound + 2) * FRAME);

    let sum = this.sums[0];
    let mirrorSum = this.sums[1];
    let steps = this.bound;
    let nodes = this.nodes;
    let gap = start;
    let previous = -1;
    let exit = gap * 4;
    let frame = FRAME;
    stack[GAP] = previous;
    while (sum > 0) {
      const from = exit < gap * 4 + 4 ? exits[exit++] : -1;
      if (from < 0) {
        if (frame === FRAME) break;
        frame -= FRAME;
        const tile = tiles[previous];
        tiles[gap] = tile;
        states[tableOf[tile]] = stack[frame + STATE];
        states[mirror + mirrorTableOf[tile]] = stack[frame + MIRROR_STATE];
        sum = stack[frame + SUM];
        mirrorSum = stack[frame + MIRROR_SUM];
        exit = stack[frame + EXIT];
        gap = previous;
        previous = stack[frame - FRAME + GAP];
        steps++;
        continue;
      }
      if (from === previous) continue;

      nodes++;
      const tile = tiles[from];
      const table = tableOf[tile];
      const state = states[table];
      const next = slide(packed, state, table, from, gap);
      const nextSum = sum + costChange(state, next);
      if (nextSum >= steps) continue;
      const mirrorTable = mirrorTableOf[tile];
      const mirrorState = states[mirror + mirrorTable];
      const mirrorNext = slide(packed, mirrorState, mirrorTable, mirrorCell[from], mirrorCell[gap]);
      const nextMirrorSum = mirrorSum + costChange(mirrorState, mirrorNext);
      if (nextMirrorSum >= steps) continue;
      if (nodes >= this.nextCheck) {
        this.nodes = nodes;
        if (this.interrupted()) break;
      }

      states[table] = next;
      if (seenBefore(seen, states, from, steps)) {
        states[table] = state;
        continue;
      }

      stack[frame + GAP] = gap;
      stack[frame + EXIT] = exit;
      stack[frame + STATE] = state;
      stack[frame + MIRROR_STATE] = mirrorState;
      stack[frame + SUM] = sum;
      stack[frame + MIRROR_SUM] = mirrorSum;
      frame += FRAME;
      tiles[gap] = tile;
      states[mirror + mirrorTable] = mirrorNext;
      sum = nextSum;
      mirrorSum = nextMirrorSum;
      previous = gap;
      gap = from;
      exit = gap * 4;
      steps--;
    }
    this.nodes = nodes;
    if (sum > 0) return false;
    for (; frame > FRAME; frame -= FRAME) {
      this.found.push(gap);
      gap = stack[frame - FRAME + GAP];
    }
    return true;
  }
}

/** The state after the tile on `from` slides to `to`. */
function slide(packed: PackedPatterns, state: number, table: number, from: number, to: number): number {
  const { counts, turned, maskNumber, shapes, rowWords, starts, bits } = packed;
  const others = (state & MASK) ^ (1 << from);
  const mask = others | (1 << to);
  const turn = (counts[others & ((1 << from) - 1)] << 13) | (counts[others & ((1 << to) - 1)] << 10);
  const order = turned[(table << 16) | turn | ((state >> ORDER_SHIFT) & 1023)];
  const word = bits[starts[table] + shapes[(maskNumber[mask] << 4) | from] * rowWords[table] + (order >> 5)];
  // The table gives the new cost's second bit, and its first bit always flips.
  const cost = (((word >> (order & 31)) & 1) << 1) | (~(state >> COST_SHIFT) & 1);
  return (cost << COST_SHIFT) | (order << ORDER_SHIFT) | mask;
}

/**
 * Whether this round has already been at this board with as many steps left; if not, notes the visit over an older
 * one. An entry holds the whole board (the first three states and the gap), so a clash can never spoil a proof.
 */
function seenBefore(seen: Int32Array, states: Int32Array, gap: number, steps: number): boolean {
  const first = states[0] | (gap << 28);
  const second = states[1];
  const third = states[2];
  const hash = Math.imul(first, 0x9e3779b1) + Math.imul(second, 0x85ebca6b) + Math.imul(third, 0xc2b2ae35);
  const at = (hash >>> (32 - SEEN_BITS)) * 4;
  if (seen[at] === first && seen[at + 1] === second && seen[at + 2] === third && seen[at + 3] >= steps) return true;
  seen[at] = first;
  seen[at + 1] = second;
  seen[at + 2] = third;
  seen[at + 3] = steps;
  return false;
}

/** Gives 1 or -1. Only a cost's low two bits are kept, so a step down shows as a difference of 3. */
function costChange(before: number, after: number): number {
  return 2 - (((after >> COST_SHIFT) - (before >> COST_SHIFT)) & 3);
}
