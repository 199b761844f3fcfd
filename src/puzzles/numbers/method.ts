import type { Size } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";
import { type Group, home, type Instruction, methodGroups, type Place, shows } from "./instructions.ts";
import { StageTable, slideTile, tileToSlide } from "./stage-table.ts";

/** An instruction, with the number of the group that it serves. The groups before that one are left alone. */
export interface Task {
  group: number;
  instruction: Instruction;
}

/** Follows the instructions on one size of board, each in the fewest steps. */
export class Method {
  readonly groups: Group[];
  private readonly size: Size;
  private readonly tables = new WeakMap<Instruction, StageTable>();

  constructor(size: Size) {
    this.size = size;
    this.groups = methodGroups(size);
  }

  /** The first unfinished group, or the number of groups. */
  groupAt(tiles: readonly number[]): number {
    const group = this.groups.findIndex((each) => !shows(tiles, each.tiles.map(home)));
    return group < 0 ? this.groups.length : group;
  }

  /** What the lessons say to do on a board that is not yet solved. */
  due(tiles: readonly number[]): Task {
    const group = this.groupAt(tiles);
    const [instruction] = this.groups[group].instructions.filter(({ when }) => when.some((is) => shows(tiles, is)));
    return { group, instruction };
  }

  /** Infinity where the task cannot be done without moving a tile that must stay. */
  distance(task: Task, tiles: readonly number[]): number {
    return this.table(task).distance(tiles);
  }

  /** Does a task on `tiles`, and gives its steps. */
  follow(task: Task, tiles: number[]): Direction[] {
    const table = this.table(task);
    if (table.distance(tiles) === Number.POSITIVE_INFINITY) throw new Error("An instruction cannot be followed.");
    // Of equally short ways, take one that leaves a pair's other tile alone. Another might bring the pair home in the
    // mirror image of the taught way, only to take it out again.
    const walked = task.instruction.brings.map(([tile]) => tile);
    const others = this.groups[task.group].tiles.filter((tile) => !walked.includes(tile));
    const path: Direction[] = [];
    while (table.distance(tiles) > 0) {
      const steps = table.nearer(tiles);
      const step = steps.find((each) => !others.includes(tileToSlide(this.size, tiles, each))) ?? steps[0];
      slideTile(this.size, tiles, step);
      path.push(step);
    }
    return path;
  }

  /** The homes of the groups before this one. */
  finishedBefore(group: number): Place[] {
    return this.groups.slice(0, group).flatMap(({ tiles }) => tiles.map(home));
  }

  /** The tiles that must stay where they are during a task. */
  held({ group, instruction: { keeps } }: Task): Place[] {
    return [...this.finishedBefore(group), ...(keeps ? [keeps] : [])];
  }

  private table(task: Task): StageTable {
    const { instruction } = task;
    const table = this.tables.get(instruction) ?? new StageTable(this.size, this.held(task), instruction.brings);
    this.tables.set(instruction, table);
    return table;
  }
}
