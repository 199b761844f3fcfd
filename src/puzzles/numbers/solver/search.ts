import { type Beam, WIDEST } from "./beam.ts";
import { exitsWithin, type Grid, type Trail, tidy } from "./grid.ts";
import { type Guide, T } from "./guides.ts";
import { LOOKUP_CELLS, type Lookup } from "./lookup.ts";
import type { Patterns } from "./patterns.ts";
import { Placement } from "./placement.ts";
import { PatternProver, PlainProver, type Prover } from "./prover.ts";

/** Everything that is made ready for one size. */
export interface Kit {
  readonly grid: Grid;
  readonly lookup: Lookup;
  readonly patterns: Patterns | undefined;
  readonly guide: Guide;
}

export interface Outcome {
  readonly trail: Trail;
  readonly optimal: boolean;
  readonly nodes: number;
}

/** Boards of up to this many cells can usually be proved, so the proof gets most of their time. */
const PROVABLE_CELLS = 16;
const NARROWEST = 12;

/** One board's search. Beams shorten the best solution and a prover raises the bound, until they meet or time is up. */
export class Search {
  private readonly kit: Kit;
  private readonly beam: Beam;
  private readonly tiles: Uint8Array;
  private readonly now: () => number;
  private readonly prover: Prover;
  private best: Trail;

  constructor(kit: Kit, beam: Beam, tiles: Uint8Array, now: () => number) {
    const { grid, patterns, lookup } = kit;
    this.kit = kit;
    this.beam = beam;
    this.tiles = tiles;
    this.now = now;
    this.prover = patterns ? new PatternProver(grid, tiles, patterns) : new PlainProver(grid, tiles);
    this.best = tidy(grid, tiles, new Placement(grid, tiles).finish(lookup));
  }

  run(deadline: number): Outcome {
    const beamNodes = this.beam.nodes;
    const started = this.now();
    const budget = deadline - started;
    this.prove(started, 0);
    this.sweep(NARROWEST, () => NARROWEST);
    if (this.kit.grid.cells <= PROVABLE_CELLS) {
      this.prove(started + budget * 0.7, Number.POSITIVE_INFINITY);
      this.widen(deadline);
    } else {
      if (this.best.length - this.prover.bound <= 20) this.prove(started + budget * 0.2, 5e6);
      this.widen(deadline);
    }
    return { trail: this.best, optimal: this.proved, nodes: this.prover.nodes + this.beam.nodes - beamNodes };
  }

  private get proved(): boolean {
    return this.best.length <= this.prover.bound;
  }

  private prove(until: number, nodes: number): void {
    const { prover } = this;
    const mustStop = (): boolean => prover.nodes >= nodes || this.now() >= until;
    while (!this.proved) {
      const before = prover.nodes;
      this.best = prover.round(mustStop) ?? this.best;
      if (mustStop()) return;
      const width = Math.min((prover.nodes - before) / (T.il ?? 400), 4000);
      if (width > 2 * NARROWEST) this.sweep(width, () => (this.now() < until ? width : NARROWEST));
    }
  }

  private widen(deadline: number): void {
    for (let width = NARROWEST * 8; !this.proved; width *= 8) {
      const started = this.now();
      if (started >= deadline) return;
      const nodes = this.beam.nodes;
      const length = this.best.length * T.e;
      const guess = ((deadline - started) * 8000) / length;
      const last = width * 24 > Math.min(guess, WIDEST * 4);
      const widest = last ? WIDEST : width;
      this.sweep(Math.min(widest, guess + NARROWEST), (depth) => {
        const time = this.now();
        const rate = (this.beam.nodes - nodes + 2000) / (time - started + 0.15) / 2.3;
        const affordable = ((deadline - time) * rate) / Math.max(length - depth - (T.t ?? 0), T.f ?? 8);
        return Math.max(NARROWEST, Math.min(widest, affordable));
      });
      if (last) return;
    }
  }

  /** One beam search. Where it gets stuck, a line is placed by rule and it goes on with the smaller board. */
  private sweep(widest: number, width: (depth: number) => number): void {
    if (this.proved) return;
    const { grid, guide, lookup } = this.kit;
    const board = new Placement(grid, this.tiles);
    for (; board.cellsLeft > LOOKUP_CELLS; board.placeLine()) {
      const done = board.trail.length;
      if (done >= this.best.length) return;
      const { trail, solved } = this.beam.search({
        tiles: board.tiles,
        exits: exitsWithin(grid, board.left, board.top),
        guide,
        longest: this.best.length - done - 2,
        widest,
        width: (depth) => width(done + depth),
      });
      board.follow(trail);
      if (solved) break;
    }
    const trail = tidy(grid, this.tiles, board.finish(lookup));
    if (trail.length < this.best.length) this.best = trail;
  }
}
