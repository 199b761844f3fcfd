import { enlarged, release } from "./memory.ts";

const FIRST_CAPACITY = 1 << 10;
/** Enough for 16 million keys, which is more than any search has the memory for. */
const NUMBER_BITS = 0xffffff;

/** A set of keys, numbered from 0 in the order in which they were added. It is a hash table with open addressing. */
export class PositionSet {
  readonly words: number;
  size = 0;
  /** The most keys that it held before it was cleared. */
  protected largest = 0;
  /** Key number `i` begins at `i * words`. */
  keys: Int32Array<ArrayBuffer>;
  /**
   * There are twice as many as there is room for keys. Each is 0, or holds a key's number plus one. Its top byte is the
   * hash's, which spares most of the slow trips to memory to look at keys that turn out to differ.
   */
  private buckets: Int32Array<ArrayBuffer>;

  constructor(words: number) {
    this.words = words;
    this.keys = new Int32Array(FIRST_CAPACITY * words);
    this.buckets = new Int32Array(2 * FIRST_CAPACITY);
  }

  get capacity(): number {
    return this.buckets.length / 2;
  }

  /** The memory that it holds or, if it is nearly full, that it will hold while it grows. */
  get bytes(): number {
    const bytes = 4 * this.words * Math.max(this.size, this.largest) + this.buckets.byteLength;
    return this.size > 0.9 * this.capacity ? bytes + this.buckets.byteLength : bytes;
  }

  release(): void {
    release(this.keys, this.buckets);
  }

  clear(): void {
    this.largest = Math.max(this.size, this.largest);
    this.size = 0;
    this.buckets.fill(0);
  }

  /** The number of the key that begins at `from[at]`, or -1. */
  find(from: Int32Array, at: number, hash: number = hashOf(from, at, this.words)): number {
    return (this.buckets[this.bucketFor(from, at, hash)] & NUMBER_BITS) - 1;
  }

  /** Gives the key's number. It is new if that is the size from before. */
  add(from: Int32Array, at: number, hash: number = hashOf(from, at, this.words)): number {
    if (this.size === this.capacity) this.grow();
    const { keys, buckets, words } = this;
    const bucket = this.bucketFor(from, at, hash);
    if (buckets[bucket] !== 0) return (buckets[bucket] & NUMBER_BITS) - 1;
    for (let i = 0; i < words; i++) keys[this.size * words + i] = from[at + i];
    buckets[bucket] = (hash & ~NUMBER_BITS) | ++this.size;
    return this.size - 1;
  }

  /** The bucket that holds this key, or else the empty one in which it belongs. */
  private bucketFor(from: Int32Array, at: number, hash: number): number {
    const { keys, buckets, words } = this;
    const last = buckets.length - 1;
    for (let bucket = hash & last; ; bucket = (bucket + 1) & last) {
      const held = buckets[bucket];
      if (held === 0) return bucket;
      if (((held ^ hash) & ~NUMBER_BITS) !== 0) continue;
      const begins = ((held & NUMBER_BITS) - 1) * words;
      let same = 0;
      while (same < words && keys[begins + same] === from[at + same]) same++;
      if (same === words) return bucket;
    }
  }

  private grow(): void {
    const { length } = this.buckets;
    release(this.buckets);
    this.keys = enlarged(this.keys, 2 * this.keys.length);
    this.buckets = new Int32Array(2 * length);
    for (let i = 0; i < this.size; i++) {
      const hash = hashOf(this.keys, i * this.words, this.words);
      this.buckets[this.bucketFor(this.keys, i * this.words, hash)] = (hash & ~NUMBER_BITS) | (i + 1);
    }
  }
}

export function hashOf(keys: Int32Array, at: number, words: number): number {
  let hash = 0;
  for (let i = 0; i < words; i++) {
    hash = Math.imul(hash ^ keys[at + i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
