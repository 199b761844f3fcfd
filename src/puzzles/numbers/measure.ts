import type { Board, Size, Step } from "../../board/board.ts";
import { type Direction, OPPOSITE } from "../../board/direction.ts";
import type { Measured, Part } from "../solver.ts";
import { shows } from "./instructions.ts";
import { Method, type Task } from "./method.ts";
import { slideTile } from "./stage-table.ts";
import { toTiles } from "./tiles.ts";
import { walksTile } from "./walking.ts";

// Compares a game with the method that the lessons teach. A step costs nothing if it follows the instruction that is
// due, either in the fewest steps or by walking its tile as the lessons say.

/** Any other step is one step lost, and one more to take it back. */
const COST_OF_STRAYING = 2;

/** Each instruction's table is built once, so a long game costs little more to measure than a short one. */
export function measureByMethod(start: Board, moves: readonly Step[][]): Measured {
  const judge = new Judge(start);
  const tiles = toTiles(start);
  const [costs, best]: [number[], string[]] = [[], []];
  // Where each part was last begun. If the player breaks a finished part, the parts after it are dropped from the list.
  const begun = [{ part: judge.partAt(tiles), tiles: [...tiles], step: 0, move: 0 }];
  let made = 0;

  moves.forEach((steps, move) => {
    best.push(judge.nextMove(tiles));
    costs.push(0);
    steps.forEach(({ direction }, i) => {
      costs[move] += judge.slide(tiles, direction);
      made++;
      const part = judge.partAt(tiles);
      while (begun.length > 1 && begun[begun.length - 2].part >= part) begun.pop();
      const last = begun[begun.length - 1];
      if (part > last.part)
        begun.push({ part, tiles: [...tiles], step: made, move: i === steps.length - 1 ? move + 1 : move });
    });
  });

  const parts = begun.flatMap(({ part, tiles: from, step, move }, i): Part[] => {
    const played = (begun[i + 1]?.step ?? made) - step;
    if (played === 0) return [];
    const row = part < judge.lastPart ? part + 1 : undefined;
    return [{ row, at: move, played, wouldDo: judge.stepsForPart(from), finished: i + 1 < begun.length }];
  });
  return { parts, costs, best };
}

/** Follows one game. Its parts are numbered from 0: each row, and then the last two rows as one. */
class Judge {
  readonly lastPart: number;
  private readonly size: Size;
  private readonly method: Method;
  /**
   * The instruction that begins the present group, until it has been followed. On the way, the board may happen to
   * look like the middle of a later one, and a pupil need not notice.
   */
  private opening?: Task;
  private group = -1;
  private last?: Direction;

  constructor(size: Size) {
    this.size = size;
    this.method = new Method(size);
    this.lastPart = size.height - 2;
  }

  /** The number of the first unfinished part, or `lastPart + 1` if the board is solved. */
  partAt(tiles: readonly number[]): number {
    const group = this.method.groups[this.method.groupAt(tiles)];
    return group ? Math.floor((group.tiles[0] - 1) / this.size.width) : this.lastPart + 1;
  }

  /** Makes a step on `tiles`, and gives its cost. */
  slide(tiles: number[], direction: Direction): number {
    const { method } = this;
    const tasks = this.tasksAt(tiles);
    const before = [...tiles];
    slideTile(this.size, tiles, direction);
    // A tile may have two sides to go to, but sending the gap to and fro between them is no way to walk it.
    const turnsBack = this.last === OPPOSITE[direction];
    this.last = direction;
    const isShortest = (task: Task) => method.distance(task, tiles) < method.distance(task, before);
    const isWalk = (task: Task) =>
      !task.instruction.technique.endsWith("-home") &&
      walksTile(this.size, method.held(task), task.instruction.brings[0], before, tiles);
    return tasks.some(isShortest) || (!turnsBack && tasks.some(isWalk)) ? 0 : COST_OF_STRAYING;
  }

  nextMove(tiles: readonly number[]): string {
    const path = this.method.follow(this.method.due(tiles), [...tiles]);
    const turn = path.findIndex((direction) => direction !== path[0]);
    const run = turn < 0 ? path.length : turn;
    return path[0] + (run > 1 ? run : "");
  }

  stepsForPart(from: readonly number[]): number {
    const tiles = [...from];
    const part = this.partAt(tiles);
    let steps = 0;
    while (this.partAt(tiles) === part) steps += this.method.follow(this.method.due(tiles), tiles).length;
    return steps;
  }

  /** What a pupil may be doing on this board, given the boards that came before. */
  private tasksAt(tiles: readonly number[]): Task[] {
    const due = this.method.due(tiles);
    const { group } = due;
    const [instruction] = this.method.groups[group].instructions.slice(-1);
    if (group !== this.group || instruction === due.instruction) this.opening = { group, instruction };
    if (shows(tiles, instruction.brings)) this.opening = undefined;
    this.group = group;
    return this.opening ? [due, this.opening] : [due];
  }
}
