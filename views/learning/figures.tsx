import type { Cell } from "../../src/board/board.ts";
import { type Exercise, lessonOf } from "../../src/learning/courses.ts";
import { figuresOf } from "../../src/learning/figures.ts";
import { PUZZLES } from "../../src/puzzles/registry/puzzles.ts";
import { GoalDrawing, middleOf } from "../board/goal-drawing.tsx";
import { goalRows } from "../board/goal-words.ts";
import { spoken } from "../board/words.ts";
import type { Markup, Visit } from "../shared/visit.ts";

/** The small pictures that explain an exercise, each beside its caption. */
export function Figures({ visit, exercise }: { visit: Visit; exercise: Exercise }): Markup {
  const { t } = visit;
  const puzzle = PUZZLES[lessonOf(exercise).puzzle];
  return (
    <>
      {figuresOf(exercise).map(({ id, size, goal, arrows }) => (
        <figure class="sketch">
          <div role="img" aria-label={spoken(visit, t.site.join(goalRows(t, puzzle, size, goal)))}>
            <GoalDrawing size={size} goal={goal}>
              {arrows.length > 0 && <path class="arrow" d={arrows.map(arrowPath).join("")} />}
            </GoalDrawing>
          </div>
          <figcaption>{t.learn.figures[id]}</figcaption>
        </figure>
      ))}
    </>
  );
}

/** An arrow stops short of the middles of its first and last cells, so that it hides no number. */
function arrowPath(cells: readonly Cell[]): string {
  const points = cells.map(({ x, y }) => [middleOf(x), middleOf(y)]);
  const heading = (i: number) => [cells[i + 1].x - cells[i].x, cells[i + 1].y - cells[i].y];
  const [[sx, sy], [dx, dy]] = [heading(0), heading(cells.length - 2)];
  const [first, last] = [points[0], points[points.length - 1]];
  const line = [
    [first[0] + 3.5 * sx, first[1] + 3.5 * sy],
    ...points.slice(1, -1),
    [last[0] - 3 * dx, last[1] - 3 * dy],
  ];
  return `M${line.join(" ")}m${2 * (dy - dx)} ${-2 * (dx + dy)}l${2 * (dx - dy)} ${2 * (dx + dy)} ${-2 * (dx + dy)} ${2 * (dx - dy)}`;
}
