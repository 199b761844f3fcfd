import type { Board, Goal, Size } from "../../board/board.ts";
import type { Stage, StageOptions } from "../solver.ts";
import { home, type Instruction, outcome, type Place, shows } from "./instructions.ts";
import { Method, type Task } from "./method.ts";
import { toTiles } from "./tiles.ts";

/** Yields a stage for each instruction that is left, up to the win or to an exercise's goal. */
export function* numberStages(start: Board, { goal, begun }: StageOptions = {}): Generator<Stage> {
  const method = new Method(start);
  const tiles = toTiles(start);
  const wanted = placesOf(start, goal ?? start.goal);
  for (let first = true; !shows(tiles, wanted); first = false) {
    const due = closingTask(method, tiles, wanted) ?? method.due(tiles);
    const task = (first && resumed(method, tiles, due, begun)) || due;
    const path = method.follow(task, tiles);
    const { instruction, group } = task;
    yield {
      goal: goalOf(start, outcome(instruction)),
      tiles: instruction.technique === "gap" ? [] : method.groups[group].tiles.map(String),
      technique: instruction.technique,
      text: path.join(""),
      length: path.length,
    };
  }
}

/** A begun task stays while it can be done, until the pair's big tile is waiting and the way home is clear. */
function resumed(method: Method, tiles: readonly number[], due: Task, begun: StageOptions["begun"]): Task | undefined {
  const { group } = due;
  const { tiles: served, instructions } = method.groups[group];
  const instruction = instructions.find(({ technique }) => technique === begun?.technique);
  if (!instruction || served.join() !== begun?.tiles.join()) return undefined;
  if (![instruction, due.instruction].every(getsReady) || !instructions.includes(due.instruction)) return undefined;
  const distance = method.distance({ group, instruction }, tiles);
  return distance > 0 && Number.isFinite(distance) ? { group, instruction } : undefined;
}

function getsReady({ technique }: Instruction): boolean {
  return /-(wait|trap|back)$/.test(technique);
}

/**
 * An exercise may end between two groups' homes: with the gap or a tile on some cell, or a pair partly done. This
 * gives the task that ends it, once the method has nothing more to do towards it.
 */
function closingTask(method: Method, tiles: readonly number[], wanted: Place[]): Task | undefined {
  const group = method.groups.findIndex((each) => !includes(wanted, each.tiles.map(home)));
  if (group < 0 || method.groupAt(tiles) < group) return undefined;
  const brings = wanted.filter((place) => !includes(method.finishedBefore(group), [place]));
  const taught = method.groups[group].instructions.find((each) => includes(outcome(each), brings));
  if (taught?.technique.endsWith("-join") && method.groupAt(tiles) === group) {
    const { instruction } = method.due(tiles);
    if (instruction === taught || getsReady(instruction)) return undefined;
  }
  const onlyTheGap = brings.every((place) => place[0] === 0 || shows(tiles, [place]));
  return { group, instruction: { technique: taught?.technique ?? (onlyTheGap ? "gap" : "walk"), brings, when: [] } };
}

function includes(all: readonly Place[], some: readonly Place[]): boolean {
  return some.every(([tile, cell]) => all.some((each) => each[0] === tile && each[1] === cell));
}

function placesOf({ width }: Size, { pieces, gaps }: Goal): Place[] {
  return [
    ...pieces.map(({ name, x, y }): Place => [Number(name), y * width + x]),
    ...gaps.map(({ x, y }): Place => [0, y * width + x]),
  ];
}

function goalOf({ width }: Size, places: readonly Place[]): Goal {
  const at = (cell: number) => ({ x: cell % width, y: Math.floor(cell / width) });
  return {
    pieces: places.flatMap(([tile, cell]) => (tile ? { ...at(cell), w: 1, h: 1, name: String(tile) } : [])),
    gaps: places.flatMap(([tile, cell]) => (tile ? [] : at(cell))),
  };
}
