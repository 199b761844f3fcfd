import type { Cell, Goal, Size } from "../board/board.ts";
import { shifted } from "../board/board.ts";
import { readCell } from "../board/cells.ts";
import type { Direction } from "../board/direction.ts";
import { COURSE_DATA } from "../puzzles/registry/courses.ts";
import { type Exercise, lessonOf } from "./courses.ts";

export interface ShownFigure {
  readonly id: string;
  readonly size: Size;
  readonly goal: Goal;
  /** The cells that each arrow passes through. */
  readonly arrows: readonly Cell[][];
}

/** The figures that explain an exercise, in the order in which its course lists them. */
export function figuresOf(exercise: Exercise): ShownFigure[] {
  const { figures, readGoal } = COURSE_DATA[lessonOf(exercise).puzzle];
  return Object.entries(figures)
    .filter(([, { shownIn }]) => shownIn.includes(exercise.id) || shownIn.includes(exercise.lesson))
    .map(([id, { picture, arrows }]) => ({
      id,
      size: sizeOf(picture),
      goal: readGoal(picture),
      arrows: arrows?.split(" ").map(readArrow) ?? [],
    }));
}

function sizeOf(picture: string): Size {
  const rows = picture.split("/");
  return { width: rows[0].split(rows[0].includes(" ") ? " " : "").length, height: rows.length };
}

function readArrow(text: string): Cell[] {
  const turn = text.search(/[UDLR]/);
  const start = readCell(text.slice(0, turn));
  if (!start) throw new Error(`The arrow ${text} does not start on a cell.`);
  const cells = [start];
  for (const direction of text.slice(turn)) cells.push(shifted(cells[cells.length - 1], direction as Direction));
  return cells;
}
