import { LOOKUP_CELLS, PROVABLE_CELLS } from "../../solver.ts";
import { type Beam, WIDEST } from "./beam.ts";
import { exitsWithin, type Grid, shorten, type Trail } from "./grid.ts";
import type { Guide } from "./guide.ts";
import type { Lookup } from "./lookup.ts";
import { Placement } from "./placement.ts";
import type { Prover } from "./prover.ts";

// Searches one board. The first solution comes from placement.ts. Ever wider beam searches then shorten it, while a
// prover raises the lower bound, until the two meet or time is up. The constants below share the time between them.

/** What a search needs that is built once for each board size. */
export interface SearchTools {
  readonly grid: Grid;
  readonly lookup: Lookup;
  readonly guide: Guide;
  createProver(tiles: Uint8Array): Prover;
}

export interface SearchResult {
  readonly trail: Trail;
  readonly optimal: boolean;
  readonly nodes: number;
}

// Limits on the prover. A share is of the time that is left; nodes count from the start of the search.

/** The prover runs this far before any beam does, which is enough to prove a nearly solved board. */
const QUICK_PROOF_NODES = 1000;
/** The prover's share on a board of up to PROVABLE_CELLS. */
const MAIN_PROOF_SHARE = 0.75;
/** A larger board gets a short attempt, and a long one only when its best solution is PROMISING_STEPS from the bound. */
const SHORT_PROOF = { share: 0.02, nodes: 100_000 };
const LONG_PROOF = { share: 0.5, nodes: 30_000_000 };
const PROMISING_STEPS = 10;
/** A beam runs between the prover's rounds. Its width is the last round's nodes divided by this, up to a limit. */
const ROUND_NODES_PER_WIDTH = 800;
const WIDEST_BETWEEN_ROUNDS = 4000;

// Beam widths, in boards kept at each depth.

const NARROWEST = 24;
/** Each beam is this many times as wide as the one before. */
const WIDENING = 16;
/** A beam is the last one if the time left is too short to run it this many times. */
const LAST_BEAM_MARGIN = 6;
/** The last beam may be this many times as wide as seems affordable, in case the machine is faster than guessed. */
const LAST_BEAM_HEADROOM = 4;
/** A beam starts from one board and only about doubles at each step, so its width is at most START * GROWTH ** depth. */
const RAMP_START = 4;
const RAMP_GROWTH = 2.4;

// Pacing a beam to end on time.

/** A beam may run this far over the deadline, so that even a tiny budget gives a fair answer. */
const GRACE_MS = 3;
/** A first guess at a beam's speed, in boards kept a millisecond, weighted as if measured over GUESS_MS. */
const GUESSED_RATE = 2000;
const GUESS_MS = 0.5;
/** The expected length of a wider beam's solution, as a share of the best so far. */
const EXPECTED_LENGTH_SHARE = 0.92;
/** A solution's last steps need little width, so no time is reserved for them. */
const EASY_LAST_STEPS = 20;
/** The time left is always spread over at least this many steps, in case the solution is longer than expected. */
const FEWEST_STEPS_LEFT = 12;

export class Search {
  private readonly tools: SearchTools;
  private readonly beam: Beam;
  private readonly tiles: Uint8Array;
  private readonly now: () => number;
  private readonly deadline: number;
  private readonly prover: Prover;
  private best: Trail;

  constructor(tools: SearchTools, beam: Beam, tiles: Uint8Array, now: () => number, budgetMs: number) {
    this.tools = tools;
    this.beam = beam;
    this.tiles = tiles;
    this.now = now;
    this.deadline = now() + budgetMs;
    this.prover = tools.createProver(tiles);
    this.best = shorten(tools.grid, tiles, new Placement(tools.grid, tiles).finish(tools.lookup));
  }

  run(): SearchResult {
    const beamNodes = this.beam.nodes;
    this.prove(Number.POSITIVE_INFINITY, QUICK_PROOF_NODES);
    this.sweep(NARROWEST, () => NARROWEST);
    if (this.tools.grid.cells <= PROVABLE_CELLS) this.prove(this.after(MAIN_PROOF_SHARE), Number.POSITIVE_INFINITY);
    else this.prove(this.after(SHORT_PROOF.share), SHORT_PROOF.nodes);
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
      const width = Math.min((prover.nodes - before) / ROUND_NODES_PER_WIDTH, WIDEST_BETWEEN_ROUNDS);
      if (width > 2 * NARROWEST && !mustStop()) this.pacedSweep(width);
    }
  }

  /** Runs ever wider beams. Each is paced by the best solution so far, and the last takes all the time left. */
  private widen(): void {
    let mayProve = this.tools.grid.cells > PROVABLE_CELLS;
    for (let width = NARROWEST * WIDENING; !this.proved && this.now() < this.deadline; width *= WIDENING) {
      const affordable = ((this.deadline - this.now()) * GUESSED_RATE) / this.best.length;
      const last = width >= WIDEST || affordable < width * LAST_BEAM_MARGIN;
      this.pacedSweep(last ? Math.min(WIDEST, NARROWEST + affordable * LAST_BEAM_HEADROOM) : width);
      if (mayProve && this.best.length - this.prover.bound <= PROMISING_STEPS) {
        mayProve = false;
        this.prove(this.after(LONG_PROOF.share), LONG_PROOF.nodes);
      }
      if (last) return;
    }
  }

  /** A beam that measures its own speed, and narrows as needed to end on time. */
  private pacedSweep(widest: number): void {
    const started = this.now();
    const hardSteps = this.best.length * EXPECTED_LENGTH_SHARE - EASY_LAST_STEPS;
    let kept = 0;
    this.sweep(widest, (depth, time) => {
      const rate = (kept + GUESSED_RATE * GUESS_MS) / (time - started + GUESS_MS);
      const affordable = ((this.deadline - time) * rate) / Math.max(hardSteps - depth, FEWEST_STEPS_LEFT);
      const width = Math.max(NARROWEST, Math.min(widest, affordable, RAMP_START * RAMP_GROWTH ** depth));
      kept += width;
      return width;
    });
  }

  /** Runs one beam search. If it gets stuck, `Placement` finishes a row or column, and the search goes on. */
  private sweep(widest: number, width: (depth: number, time: number) => number): void {
    if (this.proved) return;
    const { grid, guide, lookup } = this.tools;
    const board = new Placement(grid, this.tiles);
    const cutOff = this.deadline + GRACE_MS;
    for (; board.cellsLeft > LOOKUP_CELLS && this.now() < cutOff; board.placeLine()) {
      const done = board.trail.length;
      if (done >= this.best.length) return;
      const { trail, solved } = this.beam.search({
        tiles: board.tiles,
        exits: exitsWithin(grid, board.left, board.top),
        guide,
        // All solutions of a board have the same parity, so a shorter one is at least two steps shorter.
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
    const trail = shorten(grid, this.tiles, board.finish(lookup));
    if (trail.length < this.best.length) this.best = trail;
  }
}
