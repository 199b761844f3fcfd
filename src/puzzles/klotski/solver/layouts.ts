import type { Board } from "../../../board/board.ts";
import { cellName } from "../../../board/cells.ts";
import type { Unit } from "../../puzzle.ts";
import { shapeOf } from "../text.ts";
import { type Arrangements, arrange } from "./arrangements.ts";
import { AT_GATE, around, CAO_CAO, countCells, firstCell, LYING, maskOf, pathBetween } from "./masks.ts";

// A layout's number has two parts: the arrangement of the large pieces (arrangements.ts), and which of the cells left
// free hold soldiers. Pieces of one shape are interchangeable, which keeps the count small.

export interface PieceSet {
  lying: number;
  standing: number;
  soldiers: number;
}

/** A board without names: an arrangement of the large pieces, and the cells that soldiers stand on. */
export interface Layout {
  arrangement: number;
  soldiers: number;
}

export function pieceSetOf({ pieces }: Board): PieceSet {
  const count = (shape: string) => pieces.filter((piece) => shapeOf(piece) === shape).length;
  return { lying: count("H"), standing: count("V"), soldiers: count("S") };
}

/** At `(mask << 5) | bits`, for five cells, this holds the bits that `mask` selects, packed to the right. */
const PACKED = Uint8Array.from({ length: 1024 }, (_, i) => {
  let packed = 0;
  for (let bit = 4; bit >= 0; bit--) if (i & (32 << bit)) packed = (packed << 1) | ((i >> bit) & 1);
  return packed;
});
const COUNT = Uint8Array.from({ length: 32 }, (_, mask) => countCells(mask));

/** No piece has more than 19 places to go, and no board more than 15 pieces. */
const MOST_NEIGHBOURS = 19 * 15;

/** All the layouts of one piece set, numbered without holes, and the moves between them. */
export class Layouts {
  readonly count: number;
  readonly large: Arrangements;
  /** A spread has a bit for each free cell, set where a soldier stands. `rank` gives a spread's index in this list. */
  private readonly spreads: number[] = [];
  private readonly rank: Uint16Array;

  // `neighbours` writes here to avoid allocating: each layout found, and the cells that its piece moved from and to.
  readonly foundArrangement: Int32Array = new Int32Array(MOST_NEIGHBOURS);
  readonly foundSoldiers: Int32Array = new Int32Array(MOST_NEIGHBOURS);
  readonly foundFrom: Int32Array = new Int32Array(MOST_NEIGHBOURS);
  readonly foundTo: Int32Array = new Int32Array(MOST_NEIGHBOURS);
  private readonly handles = new Int32Array(20);

  constructor({ lying, standing, soldiers }: PieceSet) {
    this.large = arrange(lying, standing);
    this.rank = new Uint16Array(1 << (16 - 2 * (lying + standing)));
    for (let spread = 0; spread < this.rank.length; spread++) {
      if (countCells(spread) === soldiers) this.rank[spread] = this.spreads.push(spread) - 1;
    }
    this.count = this.large.count * this.spreads.length;
  }

  index(arrangement: number, soldiers: number): number {
    const free = this.large.free[arrangement];
    let spread = 0;
    for (let shift = 15; shift >= 0; shift -= 5) {
      const mask = (free >> shift) & 31;
      spread = (spread << COUNT[mask]) | PACKED[(mask << 5) | ((soldiers >> shift) & 31)];
    }
    return arrangement * this.spreads.length + this.rank[spread];
  }

  at(index: number): Layout {
    const arrangement = Math.floor(index / this.spreads.length);
    let soldiers = 0;
    let free = this.large.free[arrangement];
    for (let spread = this.spreads[index % this.spreads.length]; spread; spread >>= 1, free &= free - 1) {
      if (spread & 1) soldiers |= free & -free;
    }
    return { arrangement, soldiers };
  }

  isWon(index: number): boolean {
    return this.large.cover[Math.floor(index / this.spreads.length) * this.large.slots] === AT_GATE;
  }

  of({ pieces }: Board): Layout {
    const covers: number[] = [];
    let soldiers = 0;
    for (const piece of pieces) {
      if (piece.w * piece.h === 1) soldiers |= maskOf(piece);
      else covers.push(maskOf(piece));
    }
    return { arrangement: this.large.find(covers), soldiers };
  }

  /** Canonical board text. */
  write({ arrangement, soldiers }: Layout): string {
    const { cover, slots } = this.large;
    const covers = cover.subarray(arrangement * slots, (arrangement + 1) * slots);
    const cells = Array.from({ length: 20 }, (_, cell) => {
      const piece = covers.find((cells) => (cells & (1 << cell)) !== 0);
      if (!piece) return soldiers & (1 << cell) ? "S" : ".";
      const shape = piece >> firstCell(piece);
      return shape === CAO_CAO ? "C" : shape === LYING ? "H" : "V";
    });
    return cells.join("").replace(/.{4}(?=.)/g, "$&/");
  }

  /** Finds every layout one move or one step away, each piece's nearest first, and gives how many there are. */
  neighbours(arrangement: number, soldiers: number, unit: Unit): number {
    const { cover, next, slots, free } = this.large;
    const { handles, foundArrangement, foundSoldiers, foundFrom, foundTo } = this;
    const carryOn = unit === "moves";
    const gaps = free[arrangement] & ~soldiers;
    const byGap = around(gaps);
    let found = 0;

    for (let first = arrangement * slots, end = first + slots; first < end; first++) {
      const from = cover[first];
      if (!(from & byGap)) continue;
      // A piece's places are told apart by their lowest bit.
      let visited = from & -from;
      handles[0] = first;
      for (let head = 0, tail = 1; head < tail; head++) {
        for (let link = handles[head] * 4, last = link + 4; link < last; link++) {
          const handle = next[link];
          if (handle < 0) continue;
          const to = cover[handle];
          if (to & soldiers || visited & to & -to) continue;
          visited |= to & -to;
          if (carryOn) handles[tail++] = handle;
          foundArrangement[found] = (handle / slots) | 0;
          foundSoldiers[found] = soldiers;
          foundFrom[found] = from;
          foundTo[found++] = to;
        }
      }
    }

    for (let movable = soldiers & byGap; movable; movable &= movable - 1) {
      const from = movable & -movable;
      let unreached = gaps;
      for (let ring = around(from) & gaps; ring; ring = carryOn ? around(ring) & unreached : 0) {
        unreached &= ~ring;
        for (let left = ring; left; left &= left - 1) {
          const to = left & -left;
          foundArrangement[found] = arrangement;
          foundSoldiers[found] = soldiers ^ from ^ to;
          foundFrom[found] = from;
          foundTo[found++] = to;
        }
      }
    }
    return found;
  }

  /** The move text that leads from a layout to one of the neighbours just found for it. */
  writeMove({ arrangement, soldiers }: Layout, neighbour: number): string {
    const from = this.foundFrom[neighbour];
    const cell = firstCell(from);
    const open = (this.large.free[arrangement] & ~soldiers) | from;
    return cellName({ x: cell & 3, y: cell >> 2 }) + pathBetween(from, this.foundTo[neighbour], open);
  }
}
