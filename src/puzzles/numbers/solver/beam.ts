import { seeded } from "../../random.ts";
import { bitCount } from "./counting.ts";
import type { Trail } from "./grid.ts";
import { type Guide, type Layer, MEMO_WORDS } from "./guide.ts";

// Beam search is a breadth-first search that keeps only the best boards at each depth. `weigh` scores every step from
// the current layer of boards, and `keep` builds the next layer from the lowest scores. Old layers are not stored, only
// the steps taken from them, which is enough for `retrace` to recover the path.

export const WIDEST = 40_000;
const LAYER_WORDS = 22 * WIDEST;
const HISTORY_BYTES = 6 << 20;
const SEEN_BITS = 18;
/** Gives up after this many steps with no better board. */
const MOST_STALLED_STEPS = 30;
const BUCKETS = 4096;
/** A board has at most three steps that do not undo the last. The start may have four, but it is alone in its layer. */
const MOST_STEPS = 3 * WIDEST;

// Offsets back from the end of a board's 32-bit words. GAPS holds `the gap's previous cell << 8 | its cell now`.
const SCORE = 1;
const HASH = 2;
const GAPS = 3;

export interface BeamTask {
  readonly tiles: Uint8Array;
  readonly exits: Int8Array;
  readonly guide: Guide;
  /** Gives up at this depth. */
  readonly longest: number;
  /** Roughly the largest value that `width` will return. */
  readonly widest: number;
  /** How many boards to keep after `depth` steps. Zero ends the search. */
  width(depth: number): number;
}

export interface BeamResult {
  /** The path to the solved board, or else to the best board that was seen. */
  readonly trail: Trail;
  readonly solved: boolean;
}

function createLayer(): Layer {
  const words = new Int32Array(LAYER_WORDS);
  return { words, bytes: new Uint8Array(words.buffer) };
}

/** One instance serves every size of board, so that its large buffers are allocated once. */
export class Beam {
  /** Steps weighed so far, over all searches. */
  nodes = 0;
  private layer = createLayer();
  private spare = createLayer();
  private stride = 0;
  /** For each step weighed at this depth: `parent << 2 | exit`, its score, and the guide's memo. */
  private readonly steps = new Int32Array(MOST_STEPS);
  private readonly scores = new Int32Array(MOST_STEPS);
  private readonly memos = new Int32Array(MOST_STEPS * MEMO_WORDS);
  /** How many of those steps have each score, from the lowest up. */
  private readonly tally = new Int32Array(BUCKETS);
  /** The lowest score in the layer, and which board has it. */
  private lowest = 0;
  private leader = 0;
  /** A byte for each board ever kept, with a bit for each exit taken. Children keep their parents' order. */
  private readonly history = new Uint8Array(HISTORY_BYTES);
  /** Hashes of recent boards. A clash only loses one board or keeps a repeat. */
  private readonly seen = new Int32Array(1 << SEEN_BITS);
  private seenMask = 0;
  /** Random bits at `tile << 7 | cell` (Zobrist, 1970). */
  private readonly keys: Int32Array;

  constructor() {
    const random = seeded(1);
    this.keys = Int32Array.from({ length: 1 << 14 }, () => random() * 2 ** 32);
  }

  search(task: BeamTask): BeamResult {
    this.begin(task);
    const room = Math.min(WIDEST, Math.floor(LAYER_WORDS / this.stride));
    const starts = [0];
    let best = { score: this.lowest, depth: 0, index: 0 };
    for (let depth = 0, count = 1; best.score > 0 && count > 0; depth++) {
      if (depth >= task.longest || depth - best.depth > MOST_STALLED_STEPS) break;
      const end = starts[depth] + count;
      const historyShare = Math.floor((HISTORY_BYTES - end) / (task.longest - depth + 1));
      const width = Math.min(Math.floor(task.width(depth)), room, historyShare);
      starts.push(end);
      this.history.fill(0, starts[depth], end);
      count = this.keep(task, this.weigh(task, count), width, starts[depth]);
      if (count > 0 && this.lowest < best.score) best = { score: this.lowest, depth: depth + 1, index: this.leader };
    }
    return { trail: this.retrace(task, starts, best.depth, best.index), solved: best.score === 0 };
  }

  private begin({ tiles, guide, widest }: BeamTask): void {
    const { words, bytes } = this.layer;
    this.stride = guide.noteWords + Math.ceil(tiles.length / 4) + GAPS;
    bytes.set(tiles, guide.noteWords * 4);
    this.lowest = words[this.stride - SCORE] = guide.start(tiles, words);
    words[this.stride - HASH] = 1;
    words[this.stride - GAPS] = (255 << 8) | tiles.indexOf(0);
    this.seenMask = (1 << Math.min(SEEN_BITS, Math.ceil(Math.log2(widest)) + 5)) - 1;
    this.seen.fill(0, 0, this.seenMask + 1);
  }

  /** Scores every step from the layer's boards, and counts them. */
  private weigh({ exits, guide }: BeamTask, count: number): number {
    const { layer, stride, steps, scores, memos } = this;
    const { words, bytes } = layer;
    const notes = guide.noteWords;
    let weighed = 0;
    for (let parent = 0, at = 0; parent < count; parent++, at += stride) {
      const gap = words[at + stride - GAPS] & 255;
      const previous = words[at + stride - GAPS] >> 8;
      for (let exit = 0; exit < 4; exit++) {
        const from = exits[gap * 4 + exit];
        if (from < 0) break;
        if (from === previous) continue;
        const tile = bytes[(at + notes) * 4 + from];
        const score = words[at + stride - SCORE] + guide.weigh(layer, at, tile, from, gap, memos, weighed * MEMO_WORDS);
        scores[weighed] = score;
        steps[weighed++] = (parent << 2) | exit;
      }
    }
    this.nodes += weighed;
    return weighed;
  }

  /** Finds the highest score to keep, by counting instead of sorting. `ties` is how many steps with that score fit. */
  private findCutoff(weighed: number, width: number): { cutoff: number; ties: number } {
    const { scores, tally } = this;
    let floor = scores[0];
    let ceiling = floor;
    for (let step = 1; step < weighed; step++) {
      floor = Math.min(floor, scores[step]);
      ceiling = Math.max(ceiling, scores[step]);
    }
    const last = Math.min(ceiling - floor, BUCKETS - 1);
    tally.fill(0, 0, last + 1);
    for (let step = 0; step < weighed; step++) tally[Math.min(scores[step] - floor, last)]++;
    let bucket = 0;
    let ties = width;
    while (bucket < last && tally[bucket] < ties) ties -= tally[bucket++];
    return { cutoff: floor + bucket, ties };
  }

  /** Makes the next layer from the best `width` steps, less repeats, and counts its boards. */
  private keep({ exits, guide }: BeamTask, weighed: number, width: number, historyStart: number): number {
    const { stride, steps, scores, memos, keys, seen, seenMask, history } = this;
    const { words: parents, bytes: parentBytes } = this.layer;
    const { words, bytes } = this.spare;
    const notes = guide.noteWords;
    let { cutoff, ties } = this.findCutoff(weighed, width);
    let count = 0;
    let lowest = cutoff + 1;
    for (let step = 0; step < weighed; step++) {
      const score = scores[step];
      if (score > cutoff || (score === cutoff && ties === 0)) continue;
      const parent = steps[step] >> 2;
      const exit = steps[step] & 3;
      const source = parent * stride;
      const gap = parents[source + stride - GAPS] & 255;
      const from = exits[gap * 4 + exit];
      const tile = parentBytes[(source + notes) * 4 + from];
      const hash = parents[source + stride - HASH] ^ keys[(tile << 7) | from] ^ keys[(tile << 7) | gap];
      if (seen[hash & seenMask] === hash) continue;
      seen[hash & seenMask] = hash;
      if (score === cutoff) ties--;

      const at = count * stride;
      for (let word = 0; word < stride - GAPS; word++) words[at + word] = parents[source + word];
      bytes[(at + notes) * 4 + gap] = tile;
      bytes[(at + notes) * 4 + from] = 0;
      words[at + stride - SCORE] = score;
      words[at + stride - HASH] = hash;
      words[at + stride - GAPS] = (gap << 8) | from;
      guide.take(words, at, tile, memos, step * MEMO_WORDS);
      history[historyStart + parent] |= 1 << exit;
      if (score < lowest) {
        lowest = score;
        this.leader = count;
      }
      count++;
    }
    this.lowest = lowest;
    [this.layer, this.spare] = [this.spare, this.layer];
    return count;
  }

  /** The nth board of a layer came from the nth bit set in the history of the layer before. */
  private retrace({ tiles, exits }: BeamTask, starts: number[], depth: number, index: number): Trail {
    const { history } = this;
    const taken: number[] = [];
    for (let level = depth - 1; level >= 0; level--) {
      let at = starts[level];
      let skip = index;
      for (; skip >= bitCount(history[at]); at++) skip -= bitCount(history[at]);
      let exit = 0;
      while (((history[at] >> exit) & 1) === 0 || skip-- > 0) exit++;
      taken.push(exit);
      index = at - starts[level];
    }
    let gap = tiles.indexOf(0);
    return taken.reverse().map((exit) => {
      gap = exits[gap * 4 + exit];
      return gap;
    });
  }
}
