// A pupil who does only what the number lessons say, and shares no code with the product. It has two skills: moving the
// gap, and walking one tile. It never plans ahead, and it obeys a figure's caption only once it has been shown that figure.

export class Stuck extends Error {}
class Finished extends Error {}

const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
const OPPOSITE = { U: "D", D: "U", L: "R", R: "L" };

export class Pupil {
  /** The way that each tile slid. */
  steps = "";
  /** The tiles that it has been told to leave alone. */
  left = new Set();

  /**
   * `goal` is written as the board is, with "." for any tile and "_" for the gap. `shown` has the ids of the figures seen.
   * Before each trip, the gap strays for up to `strays` steps.
   */
  constructor({ board, goal, shown, random, strays }) {
    Object.assign(this, { shown, random, strays });
    this.height = board.split("/").length;
    this.tiles = board.split(/[ /]/).map(Number);
    this.width = this.tiles.length / this.height;
    const cells = goal?.replace("_", "0").split(/[ /]/) ?? this.tiles.map((_, cell) => (cell + 1) % this.tiles.length);
    this.marks = cells.flatMap((tile, cell) => (tile === "." ? [] : [[+tile, cell]]));
  }

  /** Plays until the goal is met, or throws Stuck. */
  solve() {
    try {
      this.followTheAim();
    } catch (error) {
      if (error instanceof Finished) return this;
      throw error;
    }
    throw new Stuck(`The sentences ran out at ${this.tiles}`);
  }

  followTheAim() {
    const gap = this.marks.find(([tile]) => tile === 0);
    if (gap && this.marks.length <= 2) {
      this.left = new Set(this.marks.map(([tile]) => tile).filter(Boolean));
      this.obey("gap", () => this.moveGap(gap[1]));
    } else if (this.marks.length === 1) this.obey("walk", () => this.walk(...this.marks[0]));
    else this.wholeBoard();
  }

  // The sentences.

  /** "Go row by row until two rows are left. Then go column by column, and do the last three." */
  wholeBoard() {
    const { width, height } = this;
    for (let row = 0; row < height - 2; row++) {
      const last = (row + 1) * width;
      for (let tile = last - width + 1; tile < last - 1; tile++) {
        this.obey("walk", () => this.walk(tile, tile - 1));
        this.left.add(tile);
      }
      this.pair("row", last - 1, last, "D");
    }
    const first = (height - 2) * width + 1;
    for (let top = first; top < first + width - 2; top++) this.pair("column", top, top + width, "R");
    // "Walk 11 home. Then move the gap to the bottom right corner."
    this.obey("last-three", () => {
      this.walk(first + width - 2, first + width - 3);
      this.left.add(first + width - 2);
      this.moveGap(width * height - 1);
    });
  }

  /** The quotations are for a row, where `out` is down. For a column, it is right. */
  pair(line, small, big, out) {
    const [waiting, corner] = [small - 1, big - 1];
    const isHome = () => this.tiles[waiting] === small && this.tiles[corner] === big;
    // "Walk 4 to the cell just right of 2."
    if (!isHome()) this.obey(`${line}-wait`, () => this.walk(big, waiting, isHome));
    if (!isHome()) {
      const underCorner = this.beside(corner, out);
      // "4 is waiting, but 3 is in the corner", or "the gap is in the corner, and 3 is under the gap".
      const trap =
        (this.tiles[corner] === small && `${line}-trap`) ||
        (this.tiles[corner] === 0 && this.tiles[underCorner] === small && `${line}-trap-gap`);
      if (this.shown.has(trap)) {
        // "Walk 3 two cells down." "Leave 3 there, and put 4 back."
        this.walk(small, this.beside(underCorner, out));
        this.obey(`${line}-back`, () => this.leaving([small], () => this.walk(big, waiting)));
      }
      // "Leave 4 where it is. Walk 3 to the cell under 4."
      this.obey(`${line}-join`, () => this.leaving([big], () => this.walk(small, this.beside(waiting, out))));
      // "Take the gap round to the corner, without moving 3 or 4. Slide 4 right, then 3 up."
      this.obey(`${line}-home`, () => {
        this.leaving([small, big], () => this.moveGap(corner));
        this.press(this.tiles.indexOf(big));
        this.press(this.tiles.indexOf(small));
      });
    }
    this.left.add(small).add(big);
  }

  obey(figure, act) {
    if (!this.shown.has(figure)) throw new Stuck(`Nothing has taught ${figure}`);
    act();
  }

  leaving(tiles, act) {
    for (const tile of tiles) this.left.add(tile);
    act();
    for (const tile of tiles) this.left.delete(tile);
  }

  // The two skills.

  /** "Which way must 1 go? Take the gap round to that side of 1, without moving 1. Slide 1 into the gap." */
  walk(tile, end, isEnough = () => false) {
    while (this.tiles[end] !== tile && !isEnough()) {
      const at = this.tiles.indexOf(tile);
      this.leaving([tile], () => {
        const inReach = this.stepsFrom(this.tiles.indexOf(0));
        const sides = this.open(at).filter((side) => inReach.has(side) && this.apart(side, end) < this.apart(at, end));
        if (sides.length === 0) throw new Stuck(`${tile} cannot be walked at ${this.tiles}`);
        this.moveGap(this.pick(sides));
      });
      this.press(at);
    }
  }

  moveGap(end) {
    const steps = this.stepsFrom(end);
    const choices = () => this.open(this.tiles.indexOf(0));
    if (!steps.has(this.tiles.indexOf(0))) throw new Stuck(`The gap is shut in at ${this.tiles}`);
    for (let n = Math.floor(this.random() * (this.strays + 1)); n > 0 && choices().length > 0; n--) {
      this.press(this.pick(choices()));
    }
    for (let far = steps.get(this.tiles.indexOf(0)); far > 0; far--) {
      this.press(this.pick(choices().filter((cell) => steps.get(cell) < far)));
    }
  }

  // The board.

  press(cell) {
    const gap = this.tiles.indexOf(0);
    const way = Object.keys(WAYS).find((each) => this.beside(gap, each) === cell);
    if (!way) throw new Stuck(`${this.tiles[cell]} is not beside the gap at ${this.tiles}`);
    [this.tiles[gap], this.tiles[cell]] = [this.tiles[cell], 0];
    this.steps += OPPOSITE[way];
    if (this.marks.every(([tile, mark]) => this.tiles[mark] === tile)) throw new Finished();
  }

  beside(cell, way) {
    const [x, y] = [(cell % this.width) + WAYS[way][0], Math.floor(cell / this.width) + WAYS[way][1]];
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : -1;
  }

  /** The cells beside this one that the gap may enter. */
  open(cell) {
    return ["U", "D", "L", "R"]
      .map((way) => this.beside(cell, way))
      .filter((next) => next >= 0 && !this.left.has(this.tiles[next]));
  }

  stepsFrom(start) {
    const steps = new Map([[start, 0]]);
    for (const [cell, far] of steps) for (const next of this.open(cell)) if (!steps.has(next)) steps.set(next, far + 1);
    return steps;
  }

  apart(a, b) {
    const { width } = this;
    return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }
}
