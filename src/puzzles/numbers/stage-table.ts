import type { Size } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";
import { type Place, shows } from "./instructions.ts";

/** For each way that the gap can move (dx, dy), the direction in which the tile slides. */
const SLIDES: [dx: number, dy: number, direction: Direction][] = [
  [0, 1, "U"],
  [0, -1, "D"],
  [1, 0, "L"],
  [-1, 0, "R"],
];

const UNREACHED = 0xffff;

function cellToSlide({ width }: Size, tiles: readonly number[], direction: Direction): number {
  const [dx, dy] = SLIDES.find((slide) => slide[2] === direction) ?? [0, 0];
  return tiles.indexOf(0) + dx + dy * width;
}

export function tileToSlide(size: Size, tiles: readonly number[], direction: Direction): number {
  return tiles[cellToSlide(size, tiles, direction)];
}

/** Slides a tile into the gap, on `tiles`. */
export function slideTile(size: Size, tiles: number[], direction: Direction): void {
  const [gap, next] = [tiles.indexOf(0), cellToSlide(size, tiles, direction)];
  [tiles[gap], tiles[next]] = [tiles[next], 0];
}

/**
 * The fewest steps to a stage's goal from every placing of its tiles and the gap, with the held tiles kept still.
 * A state is the gap's cell and then each wanted tile's, as the digits of one number. Only free cells are numbered.
 */
export class StageTable {
  private readonly held: readonly Place[];
  private readonly free: number[];
  private readonly tracked: number[];
  /** For each free cell, the free cell that each of SLIDES takes the gap to, or -1. */
  private readonly beside: number[][];
  private readonly distances: Uint16Array;

  constructor({ width, height }: Size, held: readonly Place[], goal: readonly Place[]) {
    this.held = held;
    this.free = [...Array(width * height).keys()].filter((cell) => held.every((place) => place[1] !== cell));
    const digit = (x: number, y: number) => (x < 0 || x >= width ? -1 : this.free.indexOf(y * width + x));
    const wanted = goal.filter(([tile]) => tile > 0);
    this.tracked = [0, ...wanted.map(([tile]) => tile)];
    this.beside = this.free.map((cell) =>
      SLIDES.map(([dx, dy]) => digit((cell % width) + dx, Math.floor(cell / width) + dy)),
    );
    this.distances = new Uint16Array(this.free.length ** this.tracked.length).fill(UNREACHED);

    const ends = wanted.map(([, cell]) => this.free.indexOf(cell));
    const gapEnd = goal.find(([tile]) => tile === 0)?.[1];
    const gaps = gapEnd === undefined ? [...this.free.keys()] : [this.free.indexOf(gapEnd)];
    this.spread(gaps.filter((gap) => !ends.includes(gap)).map((gap) => this.encode([gap, ...ends])));
  }

  /** Infinity if there is no way, or a held tile has moved. */
  distance(tiles: readonly number[]): number {
    const distance = shows(tiles, this.held) ? this.distances[this.stateOf(tiles)] : UNREACHED;
    return distance === UNREACHED ? Number.POSITIVE_INFINITY : distance;
  }

  /** The steps that begin a shortest way to the goal. */
  nearer(tiles: readonly number[]): Direction[] {
    const state = this.stateOf(tiles);
    return SLIDES.filter((_, i) => this.distances[this.after(state, i)] < this.distances[state]).map(
      ([, , way]) => way,
    );
  }

  /** A breadth-first search back from the goal. */
  private spread(goals: number[]): void {
    const { distances } = this;
    const queue = new Int32Array(distances.length);
    queue.set(goals);
    for (const state of goals) distances[state] = 0;
    for (let head = 0, tail = goals.length; head < tail; head++) {
      for (let slide = 0; slide < SLIDES.length; slide++) {
        const next = this.after(queue[head], slide);
        if (distances[next] !== UNREACHED) continue;
        distances[next] = distances[queue[head]] + 1;
        queue[tail++] = next;
      }
    }
  }

  /** Gives the state after a slide, or the same state if the slide is impossible. */
  private after(state: number, slide: number): number {
    const base = this.free.length;
    const gap = state % base;
    const to = this.beside[gap][slide];
    if (to < 0) return state;
    for (let place = base; place < this.distances.length; place *= base) {
      if (Math.floor(state / place) % base === to) return state + (to - gap) * (1 - place);
    }
    return state + to - gap;
  }

  private stateOf(tiles: readonly number[]): number {
    return this.encode(this.tracked.map((tile) => this.free.indexOf(tiles.indexOf(tile))));
  }

  private encode(digits: number[]): number {
    return digits.reduceRight((state, digit) => state * this.free.length + digit, 0);
  }
}
