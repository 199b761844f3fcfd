import type { Unit } from "../../puzzle.ts";
import { MASK_WORDS, NOWHERE, type Space, spotIn } from "./space.ts";

/** No piece has more places than the largest tray has cells. */
const MOST_SPOTS = 144;

/** Finds the positions that are one move, or one step, from another. It reuses its arrays, to avoid allocating. */
export class Mover {
  /** By slot: the spots of the position that was loaded. */
  readonly spots: Int32Array;
  /** For each position that `expand` found: its key, the spot that the piece went to, and the slot that now holds it. */
  readonly keys: Int32Array;
  readonly to: Int32Array;
  readonly slot: Int32Array;

  private readonly space: Space;
  private readonly carriesOn: boolean;
  private readonly key: Int32Array;
  private readonly occupied = new Int32Array(MASK_WORDS);
  /** By spot: the last search for a piece's places that looked at it. */
  private readonly seenIn: Float64Array;
  private searches = 0;

  constructor(space: Space, unit: Unit) {
    const most = space.slots * MOST_SPOTS;
    this.space = space;
    this.carriesOn = unit === "moves";
    this.spots = new Int32Array(space.slots);
    this.key = new Int32Array(space.keyWords);
    this.keys = new Int32Array(most * space.keyWords);
    this.to = new Int32Array(most);
    this.slot = new Int32Array(most);
    this.seenIn = new Float64Array(space.pieceOn.length);
  }

  /** Takes up the position whose key begins at `keys[at]`. */
  load(keys: Int32Array, at: number): void {
    const { space, spots, occupied, key } = this;
    const { masks, maskWords } = space;
    for (let i = 0; i < key.length; i++) key[i] = keys[at + i];
    for (let slot = 0; slot < spots.length; slot++) spots[slot] = spotIn(space, keys, at, slot);
    for (let i = 0; i < maskWords; i++) {
      let cells = 0;
      for (let slot = 0; slot < spots.length; slot++) cells |= masks[spots[slot] * MASK_WORDS + i];
      occupied[i] = cells;
    }
  }

  /** Finds where the piece in one slot can go, nearest first, and gives how many positions that makes. */
  expand(slot: number): number {
    const { to, seenIn, occupied, carriesOn } = this;
    const { masks, next, maskWords } = this.space;
    const from = this.spots[slot];
    const search = ++this.searches;
    // Most trays have at most 64 cells, so the first two words of what the other pieces cover are kept at hand.
    const low = occupied[0] ^ masks[from * MASK_WORDS];
    const high = occupied[1] ^ masks[from * MASK_WORDS + 1];
    let found = 0;
    seenIn[from] = search;
    for (let here = from, done = 0; ; here = to[done++]) {
      for (let link = here * 4; link < here * 4 + 4; link++) {
        const spot = next[link];
        if (spot === NOWHERE) continue;
        const mask = spot * MASK_WORDS;
        let hit = (masks[mask] & low) | (masks[mask + 1] & high);
        for (let i = 2; i < maskWords; i++) hit |= masks[mask + i] & (occupied[i] ^ masks[from * MASK_WORDS + i]);
        if (hit !== 0 || seenIn[spot] === search) continue;
        seenIn[spot] = search;
        to[found++] = spot;
      }
      if (done === found || !carriesOn) break;
    }
    for (let i = 0; i < found; i++) this.writeKey(i, slot);
    return found;
  }

  /** A group's spots stay in rising order, so those that the piece has passed each shift by one slot. */
  private writeKey(found: number, moved: number): void {
    const { key, keys, spots } = this;
    const { word, shift, firstSpot, firstSlot, lastSlot } = this.space;
    const at = found * key.length;
    for (let i = 0; i < key.length; i++) keys[at + i] = key[i];
    const spot = this.to[found];
    const base = firstSpot[moved];
    const way = spot > spots[moved] ? 1 : -1;
    const end = way > 0 ? lastSlot[moved] : firstSlot[moved];
    let slot = moved;
    for (; slot !== end && (spot - spots[slot + way]) * way > 0; slot += way)
      keys[at + word[slot]] ^= ((spots[slot] - base) ^ (spots[slot + way] - base)) << shift[slot];
    keys[at + word[slot]] ^= ((spots[slot] - base) ^ (spot - base)) << shift[slot];
    this.slot[found] = slot;
  }
}
