import type { Size } from "../../../board/board.ts";
import { LOOKUP_CELLS } from "../../solver.ts";
import { cellDistance, type Grid, type Trail } from "./grid.ts";
import type { Lookup } from "./lookup.ts";

/** The corner that is left for a lookup once rows and columns are placed. */
export function lastCorner({ width, height }: Size): Size {
  const left = { width, height };
  while (left.width * left.height > LOOKUP_CELLS) left[left.height >= left.width ? "height" : "width"]--;
  return left;
}

/** Solves a board as people do, a row or a column at a time. This never fails, but the solution is long. */
export class Placement {
  readonly tiles: Uint8Array;
  readonly trail: Trail = [];
  /** The columns before `left` and the rows before `top` are finished. */
  left = 0;
  top = 0;
  private gap: number;
  private readonly grid: Grid;
  private readonly locked: Uint8Array;
  private readonly cameFrom: Int8Array;
  private readonly queue: Uint8Array;

  constructor(grid: Grid, tiles: Uint8Array) {
    this.grid = grid;
    this.tiles = tiles.slice();
    this.gap = tiles.indexOf(0);
    this.locked = new Uint8Array(grid.cells);
    this.cameFrom = new Int8Array(grid.cells);
    this.queue = new Uint8Array(grid.cells);
  }

  get cellsLeft(): number {
    return (this.grid.width - this.left) * (this.grid.height - this.top);
  }

  follow(trail: Trail): void {
    for (const cell of trail) this.step(cell);
  }

  /** Finishes the top row or the left column, whichever is shorter. */
  placeLine(): void {
    const { width, height } = this.grid;
    const isRow = height - this.top >= width - this.left;
    const [along, inward, length] = isRow ? [1, width, width - this.left] : [width, 1, height - this.top];
    let cell = this.top * width + this.left;
    for (let placed = 0; placed < length - 2; placed++, cell += along) {
      this.bring(cell + 1, cell, (at) => at === cell);
      this.locked[cell] = 1;
    }
    this.placePair(cell, cell + along, inward);
    this.locked[cell] = this.locked[cell + along] = 1;
    if (isRow) this.top++;
    else this.left++;
  }

  /** Solves all that is left, with the lookup for the grid's `lastCorner`. */
  finish(lookup: Lookup): Trail {
    while (this.cellsLeft > LOOKUP_CELLS) this.placeLine();
    const corner: number[] = [];
    for (let cell = 0; cell < this.grid.cells; cell++) if (!this.locked[cell]) corner.push(cell);
    const renumbered = Uint8Array.from(corner, (cell) => corner.indexOf(this.tiles[cell] - 1) + 1);
    this.follow(lookup(renumbered).map((cell) => corner[cell]));
    return this.trail;
  }

  private step(cell: number): void {
    this.tiles[this.gap] = this.tiles[cell];
    this.tiles[cell] = 0;
    this.gap = cell;
    this.trail.push(cell);
  }

  /** Walks a tile towards `target` until it has `arrived`. */
  private bring(tile: number, target: number, arrived: (cell: number) => boolean): void {
    const { width } = this.grid;
    for (let at = this.tiles.indexOf(tile); !arrived(at); ) {
      const from = at;
      const distance = cellDistance(width, from, target);
      this.leadGap(
        from,
        (cell) => cellDistance(width, cell, from) === 1 && cellDistance(width, cell, target) < distance,
      );
      at = this.gap;
      this.step(from);
    }
  }

  /** Takes the gap to the nearest wanted cell, round the locked cells and `avoid`. */
  private leadGap(avoid: number, wanted: (cell: number) => boolean): void {
    const { cameFrom, queue, locked } = this;
    const { exits } = this.grid;
    cameFrom.fill(-1);
    cameFrom[this.gap] = queue[0] = this.gap;
    let head = 0;
    for (let tail = 1; !wanted(queue[head]); head++) {
      for (let exit = queue[head] * 4; exit < queue[head] * 4 + 4; exit++) {
        const cell = exits[exit];
        if (cell < 0 || cell === avoid || locked[cell] || cameFrom[cell] >= 0) continue;
        cameFrom[cell] = queue[head];
        queue[tail++] = cell;
      }
    }
    const route: Trail = [];
    for (let cell = queue[head]; cell !== this.gap; cell = cameFrom[cell]) route.push(cell);
    this.follow(route.reverse());
  }

  /** A line's last two tiles must go in together: gather them and the gap in a 2×3 window, and search that. */
  private placePair(first: number, last: number, inward: number): void {
    const { tiles } = this;
    if (tiles[first] === first + 1 && tiles[last] === last + 1) return;
    const window = [0, inward, 2 * inward].flatMap((offset) => [first + offset, last + offset]);
    const inWindow = (cell: number): boolean => window.includes(cell);
    this.bring(first + 1, last, (cell) => cell === last);
    this.locked[last] = 1;
    this.bring(last + 1, last + inward, inWindow);
    this.leadGap(tiles.indexOf(last + 1), inWindow);

    // A state is three places in the window, three bits each: the first tile, the last tile, the gap.
    const start = (1 << 6) | (window.indexOf(tiles.indexOf(last + 1)) << 3) | window.indexOf(this.gap);
    const before = new Map([[start, start]]);
    for (const [state] of before) {
      const a = state >> 6;
      const b = (state >> 3) & 7;
      const gap = state & 7;
      if (a === 0 && b === 1) {
        const route: Trail = [];
        for (let at = state; at !== start; at = before.get(at) ?? start) route.push(window[at & 7]);
        this.follow(route.reverse());
        return;
      }
      for (const place of [gap ^ 1, gap - 2, gap + 2]) {
        const next = ((a === place ? gap : a) << 6) | ((b === place ? gap : b) << 3) | place;
        if (place >= 0 && place < window.length && !before.has(next)) before.set(next, state);
      }
    }
  }
}
