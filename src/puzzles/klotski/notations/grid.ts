import type { NotationName } from "../../../board/notation-names.ts";
import type { Problem, Result } from "../../../board/problem.ts";
import { inRowsOf } from "../../reading/cells.ts";
import { isUsualGap, withGaps } from "../../reading/gap-marks.ts";
import type { Notation, Unwrapped } from "../../reading/notation.ts";
import { fromRows, HEIGHT, SHAPES, type Shape, WIDTH } from "../text.ts";

// What the notations with a symbol on every cell have in common. Cells are in reading order, and a gap is ".".

export const CELLS: number = WIDTH * HEIGHT;

export interface GridNotation {
  name: NotationName;
  /** Whether the cells use this notation's symbols. The number of cells has not been checked yet. */
  claims(cells: string[]): boolean;
  /** Translates the cells into our own letters (C, H, V and S), with one result for each possible reading. */
  spell(cells: string[]): Result<string[]>[];
}

export function gridNotation({ name, claims, spell }: GridNotation): Notation {
  const claimed = ({ rows }: Unwrapped) => withGaps(rows.flat()).filter(claims);
  return {
    name,
    likeness(text) {
      const fit = likenessToTray(inTrayRows(text));
      return fit > 0 && claimed(text).length > 0 ? fit : 0;
    },
    read(text) {
      const problem = sizeProblem(inTrayRows(text));
      if (problem) return [{ problem }];
      const spelt = claimed(text).flatMap((cells) => spell(cells));
      return spelt.map((letters) => (letters.problem ? letters : fromRows(inRowsOf(WIDTH, letters.value))));
    },
  };
}

export const rowOf = (cell: number): number => Math.floor(cell / WIDTH) + 1;

/** The cells that a shape covers from a top-left cell; none if it would leave the tray. */
export function covered(shape: Shape, corner: number): number[] {
  const { w, h } = SHAPES[shape];
  if ((corner % WIDTH) + w > WIDTH || Math.floor(corner / WIDTH) + h > HEIGHT) return [];
  return Array.from({ length: w * h }, (_, i) => corner + (i % w) + WIDTH * Math.floor(i / w));
}

function inTrayRows({ rows }: Unwrapped): string[][] {
  return rows.length === 1 && rows[0].length === CELLS ? inRowsOf(WIDTH, rows[0]) : rows;
}

/** Scores how well the rows fit the tray. A row that is one cell out scores half, and extra rows lower the score. */
function likenessToTray(rows: string[][]): number {
  const fit = rows.reduce((sum, { length }) => sum + Math.max(0, 1 - Math.abs(length - WIDTH) / 2), 0);
  return fit / (HEIGHT + 2 * Math.max(0, rows.length - HEIGHT));
}

function sizeProblem(rows: string[][]): Problem | undefined {
  if (rows.length !== HEIGHT) return { code: "rowCount", rows: rows.length };
  const y = rows.findIndex(({ length }) => length !== WIDTH);
  if (y < 0) return undefined;
  if (rows[y].length < WIDTH && !rows.flat().some(isUsualGap)) return { code: "unplacedGap", row: y + 1 };
  return { code: "rowLength", row: y + 1, length: rows[y].length, expected: WIDTH };
}
