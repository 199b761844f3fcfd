import type { Goal, Size } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";

/** For each way that the gap can move (dx, dy), the direction in which the tile slides. */
const SLIDES: [dx: number, dy: number, direction: Direction][] = [
  [0, 1, "U"],
  [0, -1, "D"],
  [1, 0, "L"],
  [-1, 0, "R"],
];

const UNREACHED = 0xffff;

/** Slides a tile into the gap, on `tiles`. */
export function slideTile({ width }: Size, tiles: number[], direction: Direction): void {
  const [dx, dy] = SLIDES.find((slide) => slide[2] === direction) ?? [0, 0];
  const gap = tiles.indexOf(0);
  const next = gap + dx + dy * width;
  [tiles[gap], tiles[next]] = [tiles[next], 0];
}

/**
 * The fewest steps to a stage's goal from every placing of its tiles and the gap, with the held tiles kept at home.
 * A state is the gap's cell and then each wanted tile's, as the digits of one number. Only free cells are numbered.
 */
export class StageTable {
  private readonly free: number[];
  private readonly tracked: number[];
  /** For each free cell, the free cell that each of SLIDES takes the gap to, or -1. */
  private readonly beside: number[][];
  private readonly distances: Uint16Array;

  constructor({ width, height }: Size, held: ReadonlySet<number>, goal: Goal) {
    this.free = Array.from({ length: width * height }, (_, cell) => cell).filter((cell) => !held.has(cell + 1));
    const digit = (x: number, y: number) => (x < 0 || x >= width ? -1 : this.free.indexOf(y * width + x));
    this.tracked = [0, ...goal.pieces.map(({ name }) => Number(name))];
    this.beside = this.free.map((cell) =>
      SLIDES.map(([dx, dy]) => digit((cell % width) + dx, Math.floor(cell / width) + dy)),
    );
    this.distances = new Uint16Array(this.free.length ** this.tracked.length).fill(UNREACHED);

    const [homes, gapHome] = [goal.pieces, goal.gaps].map((cells) => cells.map(({ x, y }) => digit(x, y)));
    const gaps = [...this.free.keys()].filter((gap) => !homes.includes(gap) && gapHome.every((cell) => cell === gap));
    this.spread(gaps.map((gap) => this.encode([gap, ...homes])));
  }

  distance(tiles: readonly number[]): number {
    return this.distances[this.stateOf(tiles)];
  }

  /** A shortest way to the goal, and always the same one. */
  *path(tiles: readonly number[]): Generator<Direction> {
    let state = this.stateOf(tiles);
    if (this.distances[state] === UNREACHED) throw new Error("A stage of a solvable board cannot be finished.");
    while (this.distances[state] > 0) {
      const slide = SLIDES.findIndex((_, i) => this.distances[this.after(state, i)] < this.distances[state]);
      yield SLIDES[slide][2];
      state = this.after(state, slide);
    }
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
