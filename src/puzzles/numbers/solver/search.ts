import { PROVABLE_CELLS } from "../../solver.ts";
import { type Beam, WIDEST } from "./beam.ts";
import { exitsWithin, type Grid, type Trail, tidy } from "./grid.ts";
import type { Guide } from "./guide.ts";
import { LOOKUP_CELLS, type Lookup } from "./lookup.ts";
import { Placement } from "./placement.ts";
import type { Prover } from "./prover.ts";

/** Everything that is made ready for one size. */
export interface Kit {
  readonly grid: Grid;
  readonly lookup: Lookup;
  readonly guide: Guide;
  createProver(tiles: Uint8Array): Prover;
}

export interface Outcome {
  readonly trail: Trail;
  readonly optimal: boolean;
  readonly nodes: number;
}

/** A larger board gets a long try at a proof only when its best solution is this close to the bound. */
const PROMISING_STEPS = 10;
/** A beam may run this far over the deadline, so that no budget is too small for a fair answer. */
const GRACE_MS = 3;
const NARROWEST = 24;
const WIDENING = 16;
/** A first guess at a beam's speed, in boards kept a millisecond, and what the guess counts for beside a measurement. */
const GUESSED_RATE = 2000;
const GUESS_MS = 0.5;

/** One board's search. Beams shorten the best solution and a prover raises the bound, until they meet or time is up. */
export class Search {
  private readonly kit: Kit;
  private readonly beam: Beam;
  private readonly tiles: Uint8Array;
  private readonly now: () => number;
  private readonly deadline: number;
  private readonly prover: Prover;
  private best: Trail;

  constructor(kit: Kit, beam: Beam, tiles: Uint8Array, now: () => number, budgetMs: number) {
    this.kit = kit;
    this.beam = beam;
    this.tiles = tiles;
    this.now = now;
    this.deadline = now() + budgetMs;
    this.prover = kit.createProver(tiles);
    this.best = tidy(kit.grid, tiles, new Placement(kit.grid, tiles).finish(kit.lookup));
  }

  run(): Outcome {
    const beamNodes = this.beam.nodes;
    this.prove(Number.POSITIVE_INFINITY, 1000);
    this.sweep(NARROWEST, () => NARROWEST);
    if (this.kit.grid.cells <= PROVABLE_CELLS) this.prove(this.after(0.75), Number.POSITIVE_INFINITY);
    else this.prove(this.after(0.02), 100_000);
    this.widen();
    return { trail: this.best, optimal: this.proved, nodes: this.prover.nodes + this.beam.nodes - beamNodes };
  }

  private get proved(): boolean {
    return this.best.length <= this.prover.bound;
  }

  /** The time at which this share of what is left will have gone. */
  private after(share: number): number {
    const time = this.now();
    return time + (this.deadline - time) * share;
  }

  /** Raises the bound until the time `until`, or until the prover has generated about `nodes` boards in all. */
  private prove(until: number, nodes: number): void {
    const { prover } = this;
    const mustStop = (): boolean => prover.nodes >= nodes || this.now() >= until;
    while (!this.proved && !mustStop()) {
      const before = prover.nodes;
      this.best = prover.round(mustStop) ?? this.best;
      // A beam that costs a fraction of the next round often finds a solution at the bound, and saves that round.
      const width = Math.min((prover.nodes - before) / 800, 4000);
      if (width > 2 * NARROWEST && !mustStop()) this.pacedSweep(width);
    }
  }

  /** Ever wider beams. Each shows the next how long a solution to expect, and the last takes all the time left. */
  private widen(): void {
    let mayProve = this.kit.grid.cells > PROVABLE_CELLS;
    for (let width = NARROWEST * WIDENING; !this.proved && this.now() < this.deadline; width *= WIDENING) {
      const affordable = ((this.deadline - this.now()) * GUESSED_RATE) / this.best.length;
      const last = width >= WIDEST || affordable < width * 6;
      this.pacedSweep(last ? Math.min(WIDEST, NARROWEST + affordable * 4) : width);
      if (mayProve && this.best.length - this.prover.bound <= PROMISING_STEPS) {
        mayProve = false;
        this.prove(this.after(0.5), 30_000_000);
      }
      if (last) return;
    }
  }

  /** A beam that measures its own speed, and narrows as needed to end on time. */
  private pacedSweep(widest: number): void {
    const started = this.now();
    // A wider beam should find a shorter solution, and the last 20 steps or so need little width.
    const hardSteps = this.best.length * 0.92 - 20;
    let kept = 0;
    this.sweep(widest, (depth, time) => {
      const rate = (kept + GUESSED_RATE * GUESS_MS) / (time - started + GUESS_MS);
      const affordable = ((this.deadline - time) * rate) / Math.max(hardSteps - depth, 12);
      // A beam starts from one board, and only about doubles at each step.
      const width = Math.max(NARROWEST, Math.min(widest, affordable, 4 * 2.4 ** depth));
      kept += width;
      return width;
    });
  }

  /** One beam search. Where it gets stuck, a line is placed by rule and it goes on with the smaller board. */
  private sweep(widest: number, width: (depth: number, time: number) => number): void {
    if (this.proved) return;
    const { grid, guide, lookup } = this.kit;
    const board = new Placement(grid, this.tiles);
    const cutOff = this.deadline + GRACE_MS;
    for (; board.cellsLeft > LOOKUP_CELLS && this.now() < cutOff; board.placeLine()) {
      const done = board.trail.length;
      if (done >= this.best.length) return;
      const { trail, solved } = this.beam.search({
        tiles: board.tiles,
        exits: exitsWithin(grid, board.left, board.top),
        guide,
        longest: this.best.length - done - 2,
        widest,
        width: (depth) => {
          const time = this.now();
          return time < cutOff ? width(done + depth, time) : 0;
        },
      });
      board.follow(trail);
      if (solved) break;
    }
    const trail = tidy(grid, this.tiles, board.finish(lookup));
    if (trail.length < this.best.length) this.best = trail;
  }
}
