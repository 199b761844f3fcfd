import { release } from "./memory.ts";

/** A piece goes from one spot to another, in one move or one step. */
export interface Hop {
  from: number;
  to: number;
}

const PAGE_BITS = 16;
const PAGE = 1 << PAGE_BITS;
const BYTES_EACH = 8;

/** How each position of a search was first reached. It grows by pages, so that nothing is ever copied. */
export class Trail {
  /** Position 0 is the start. */
  size = 1;
  private readonly pages: Int32Array<ArrayBuffer>[] = [];

  get bytes(): number {
    return this.size * BYTES_EACH;
  }

  release(): void {
    release(...this.pages);
  }

  add(parent: number, from: number, to: number): void {
    if (this.size >>> PAGE_BITS === this.pages.length) this.pages.push(new Int32Array(2 * PAGE));
    const page = this.pages[this.size >>> PAGE_BITS];
    const at = 2 * (this.size++ & (PAGE - 1));
    page[at] = parent;
    page[at + 1] = (from << 16) | to;
  }

  wayTo(position: number): Hop[] {
    const hops: Hop[] = [];
    for (let here = position; here > 0; ) {
      const page = this.pages[here >>> PAGE_BITS];
      const at = 2 * (here & (PAGE - 1));
      hops.push({ from: page[at + 1] >>> 16, to: page[at + 1] & 0xffff });
      here = page[at];
    }
    return hops.reverse();
  }
}
