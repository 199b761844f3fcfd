import { covers, type Goal, lastCell, type Size, type Wanted } from "../../src/board/board.ts";
import { allCells, cellName } from "../../src/board/cells.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";
import type { Markup, Visit } from "../shared/visit.ts";
import { CELL, RIM, Thumbnail } from "./thumbnail.tsx";
import { spoken } from "./words.ts";

interface GoalProps {
  visit: Visit;
  puzzle: Puzzle;
  size: Size;
  goal: Goal;
}

/** Draws a goal and describes it in words. A dot is a cell that does not matter, and a ring must be left empty. */
export function GoalPicture({ visit, puzzle, size: { width, height }, goal }: GoalProps): Markup {
  const middle = (n: number) => RIM + CELL * (n + 0.5);
  return (
    <div id="target" role="img" aria-label={spoken(visit, goalWords(visit.t, puzzle, goal))}>
      <Thumbnail board={{ width, height, pieces: goal.pieces }}>
        {allCells({ width, height })
          .filter((cell) => !goal.pieces.some((wanted) => covers(wanted, cell)))
          .map(({ x, y }) => (
            <circle cx={middle(x)} cy={middle(y)} r="0.8" />
          ))}
        {goal.pieces.map(
          ({ x, y, name }) =>
            name && (
              <text x={middle(x)} y={middle(y) + 3}>
                {name}
              </text>
            ),
        )}
        {goal.gaps.map(({ x, y }) => (
          <circle class="gap" cx={middle(x)} cy={middle(y)} r="4" />
        ))}
      </Thumbnail>
    </div>
  );
}

function goalWords(t: Catalogue, puzzle: Puzzle, { pieces, gaps }: Goal): string {
  const place = (wanted: Wanted) => {
    const shape = Object.entries(puzzle.editor.shapes).find(([, { w, h }]) => w === wanted.w && h === wanted.h);
    const [first, last] = [cellName(wanted), cellName(lastCell(wanted))];
    return t.teach.on(
      wanted.name ?? t.teach.shapes[shape?.[0] ?? ""],
      first === last ? first : t.board.extent(first, last),
    );
  };
  return t.teach.target([...pieces.map(place), ...gaps.map((cell) => t.teach.on(t.teach.gap, cellName(cell)))]);
}
