import type { Board, Size, Step } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";
import type { Measured, Part } from "../solver.ts";
import { atHome, methodStages } from "./method.ts";
import { StageTable, slideTile } from "./stage-table.ts";
import { toTiles } from "./tiles.ts";

// Compares a game with the method that the coach teaches (method.ts). A step's cost is how many steps it adds to the
// shortest way through the current stage, so a step along that way costs nothing.

/** A step that moves a finished tile is one step lost, and one more to put it back. */
const COST_OF_DISTURBING = 2;

/** Each stage's table is built once, so a long game costs little more to measure than a short one. */
export function measureByMethod(start: Board, moves: readonly Step[][]): Measured {
  const method = new Method(start);
  const tiles = toTiles(start);
  const [costs, best]: [number[], string[]] = [[], []];
  // Where each part was last begun. If the player breaks a finished part, the parts after it are dropped from the list.
  const begun = [{ part: method.partAt(tiles), tiles: [...tiles], step: 0, move: 0 }];
  let made = 0;

  moves.forEach((steps, move) => {
    best.push(method.nextMove(tiles));
    costs.push(0);
    steps.forEach(({ direction }, i) => {
      costs[move] += method.slide(tiles, direction);
      made++;
      const part = method.partAt(tiles);
      while (begun.length > 1 && begun[begun.length - 2].part >= part) begun.pop();
      const last = begun[begun.length - 1];
      if (part > last.part)
        begun.push({ part, tiles: [...tiles], step: made, move: i === steps.length - 1 ? move + 1 : move });
    });
  });

  const parts = begun.flatMap(({ part, tiles: from, step, move }, i): Part[] => {
    const played = (begun[i + 1]?.step ?? made) - step;
    if (played === 0) return [];
    const row = part < method.lastPart ? part + 1 : undefined;
    return [{ row, at: move, played, wouldDo: method.stepsForPart(from), finished: i + 1 < begun.length }];
  });
  return { parts, costs, best };
}

/** The method on one size of board. Its parts are numbered from 0: each row, and then the last two rows as one. */
class Method {
  readonly lastPart: number;
  private readonly size: Size;
  private readonly stages: number[][];
  private readonly tables: StageTable[] = [];

  constructor(size: Size) {
    this.size = size;
    this.stages = methodStages(size);
    this.lastPart = size.height - 2;
  }

  /** The number of the first unfinished part, or `lastPart + 1` if the board is solved. */
  partAt(tiles: readonly number[]): number {
    const stage = this.stages[this.stageAt(tiles)];
    return stage ? atHome(this.size, stage[0]).y : this.lastPart + 1;
  }

  /** Makes a step on `tiles`, and gives its cost. */
  slide(tiles: number[], direction: Direction): number {
    const stage = this.stageAt(tiles);
    const before = this.table(stage).distance(tiles);
    slideTile(this.size, tiles, direction);
    return this.stageAt(tiles) < stage ? COST_OF_DISTURBING : this.table(stage).distance(tiles) + 1 - before;
  }

  nextMove(tiles: readonly number[]): string {
    const run: Direction[] = [];
    for (const direction of this.table(this.stageAt(tiles)).path(tiles)) {
      if (run.length > 0 && direction !== run[0]) break;
      run.push(direction);
    }
    return run[0] + (run.length > 1 ? run.length : "");
  }

  stepsForPart(from: readonly number[]): number {
    const tiles = [...from];
    const part = this.partAt(tiles);
    let steps = 0;
    while (this.partAt(tiles) === part) {
      const path = [...this.table(this.stageAt(tiles)).path(tiles)];
      for (const direction of path) slideTile(this.size, tiles, direction);
      steps += path.length;
    }
    return steps;
  }

  /** The first unfinished stage, or the number of stages. */
  private stageAt(tiles: readonly number[]): number {
    const stage = this.stages.findIndex((wanted) => wanted.some((tile) => tiles[tile - 1] !== tile));
    return stage < 0 ? this.stages.length : stage;
  }

  private table(stage: number): StageTable {
    this.tables[stage] ??= new StageTable(this.size, new Set(this.stages.slice(0, stage).flat()), {
      pieces: this.stages[stage].map((tile) => atHome(this.size, tile)),
      gaps: [],
    });
    return this.tables[stage];
  }
}
