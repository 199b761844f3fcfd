import { type Grid, manhattan, type Trail } from "./grid.ts";
import type { Patterns } from "./patterns.ts";

// Proves that a solution is shortest, by iterative-deepening A* (Korf, 1985). Each round searches depth first for a
// solution of `bound` steps, and abandons a path when a lower bound on the steps still needed shows that it cannot fit.
// A round that finds nothing proves that every solution is longer.

const NODES_PER_CHECK = 2048;

/** Runs one round at a time, so that other searches can run in between. */
export abstract class Prover {
  /** No solution is shorter than this. */
  bound = 0;
  /** Boards generated so far. */
  nodes = 0;
  protected readonly grid: Grid;
  protected readonly tiles: Uint8Array;
  /** A solution, last step first, written as the search unwinds. */
  protected readonly found: Trail = [];
  protected nextCheck = 0;
  protected stopped = false;
  private mustStop: () => boolean = () => false;

  constructor(grid: Grid, tiles: Uint8Array) {
    this.grid = grid;
    this.tiles = tiles.slice();
  }

  /** Finds a solution as short as the bound, or raises the bound, or is stopped and does neither. */
  round(mustStop: () => boolean): Trail | undefined {
    this.mustStop = mustStop;
    this.stopped = false;
    this.nextCheck = this.nodes + NODES_PER_CHECK;
    if (this.search(this.tiles.indexOf(0))) return this.found.reverse();
    // All solutions of one board have the same parity.
    if (!this.stopped) this.bound += 2;
    return undefined;
  }

  /** Called when `nodes` passes `nextCheck`. After a stop it keeps returning true, so that the search unwinds. */
  protected interrupted(): boolean {
    this.stopped ||= this.mustStop();
    if (!this.stopped) this.nextCheck = this.nodes + NODES_PER_CHECK;
    return this.stopped;
  }

  protected abstract search(gap: number): boolean;
}

/** Uses Manhattan distance as its lower bound, which is enough for a nearly solved board of any size. */
export class PlainProver extends Prover {
  private readonly estimate: number;

  constructor(grid: Grid, tiles: Uint8Array) {
    super(grid, tiles);
    this.estimate = manhattan(grid, tiles);
    this.bound = this.estimate;
  }

  protected search(gap: number): boolean {
    return this.descend(gap, -1, this.bound, this.estimate);
  }

  private descend(gap: number, previous: number, steps: number, estimate: number): boolean {
    if (estimate === 0) return true;
    if (this.nodes >= this.nextCheck && this.interrupted()) return false;
    const { tiles } = this;
    const { exits, distance, cells } = this.grid;
    for (let exit = gap * 4; exit < gap * 4 + 4 && exits[exit] >= 0; exit++) {
      const from = exits[exit];
      if (from === previous) continue;
      this.nodes++;
      const tile = tiles[from];
      const next = estimate + distance[tile * cells + gap] - distance[tile * cells + from];
      if (next >= steps) continue;
      tiles[gap] = tile;
      const solved = this.descend(from, gap, steps - 1, next);
      tiles[from] = tile;
      tiles[gap] = 0;
      if (solved) {
        this.found.push(from);
        return true;
      }
    }
    return false;
  }
}

/** For square boards. It adds up the pattern costs of the board and of its mirror image, and uses the larger sum. */
export class PatternProver extends Prover {
  private readonly patterns: Patterns;
  private readonly placings: Int32Array;
  private readonly costs: Int32Array;
  private readonly sums = [0, 0];

  constructor(grid: Grid, tiles: Uint8Array, patterns: Patterns) {
    super(grid, tiles);
    const slots = patterns.read(tiles);
    this.patterns = patterns;
    this.placings = Int32Array.from(slots, ({ placing }) => placing);
    this.costs = Int32Array.from(slots, ({ cost }) => cost);
    slots.forEach(({ cost }, slot) => {
      this.sums[slot < slots.length / 2 ? 0 : 1] += cost;
    });
    this.bound = Math.max(...this.sums);
  }

  protected search(gap: number): boolean {
    return this.descend(gap, -1, this.bound, this.sums[0], this.sums[1]);
  }

  private descend(gap: number, previous: number, steps: number, sum: number, mirrorSum: number): boolean {
    if (sum === 0) return true;
    if (this.nodes >= this.nextCheck && this.interrupted()) return false;
    const { tiles, placings, costs } = this;
    const { tables, slotOf, mirrorSlotOf, mirrorCell } = this.patterns;
    const { exits } = this.grid;
    for (let exit = gap * 4; exit < gap * 4 + 4 && exits[exit] >= 0; exit++) {
      const from = exits[exit];
      if (from === previous) continue;
      this.nodes++;
      const tile = tiles[from];
      const slot = slotOf[tile];
      const placing = placings[slot];
      const moved = tables[slot].space.slide(placing, from, gap);
      const change = tables[slot].change(costs[slot], moved, from);
      if (sum + change >= steps) continue;

      const mirrorSlot = mirrorSlotOf[tile];
      const mirrorPlacing = placings[mirrorSlot];
      const mirrorMoved = tables[mirrorSlot].space.slide(mirrorPlacing, mirrorCell[from], mirrorCell[gap]);
      const mirrorChange = tables[mirrorSlot].change(costs[mirrorSlot], mirrorMoved, mirrorCell[from]);
      if (mirrorSum + mirrorChange >= steps) continue;

      placings[mirrorSlot] = mirrorMoved;
      costs[mirrorSlot] += mirrorChange;
      placings[slot] = moved;
      costs[slot] += change;
      tiles[gap] = tile;
      const solved = this.descend(from, gap, steps - 1, sum + change, mirrorSum + mirrorChange);
      tiles[from] = tile;
      tiles[gap] = 0;
      placings[slot] = placing;
      costs[slot] -= change;
      placings[mirrorSlot] = mirrorPlacing;
      costs[mirrorSlot] -= mirrorChange;
      if (solved) {
        this.found.push(from);
        return true;
      }
    }
    return false;
  }
}
