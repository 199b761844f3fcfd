import type { Board, Size } from "../../board/board.ts";
import { sizeName } from "../../board/cells.ts";
import type { Problem, Result } from "../../board/problem.ts";
import { inRowsOf } from "../reading/cells.ts";
import { mayBeGap, withGaps } from "../reading/gap-marks.ts";
import type { Notation } from "../reading/notation.ts";
import { commonestLength, fromRows, writeBoard } from "./text.ts";
import { checkSize, LARGEST_SIDE, SMALLEST_SIDE } from "./tiles.ts";

const tileRows: Notation = {
  name: "tileRows",
  likeness({ rows, size }) {
    const width = commonestLength(rows);
    if (rows.length < SMALLEST_SIDE || width < SMALLEST_SIDE) return 0;
    const even = rows.filter((row) => row.length === width).length / rows.length;
    const turned = size && size.width !== width && size.height === width;
    return turned ? 0 : shareOfTiles(rows.flat()) * (0.8 + 0.2 * even);
  },
  read({ rows, size }) {
    const cells = rows.flat();
    const width = Math.max(...rows.map((row) => row.length));
    const short = rows.findIndex((row) => row.length < width);
    if (cells.length === width * rows.length - 1 && !cells.some(mayBeGap)) {
      return [{ problem: missingGap(rows, short) }];
    }
    if (size && short < 0 && (size.width !== width || size.height !== rows.length)) {
      return [
        { problem: { code: "otherSize", stated: sizeName(size), found: sizeName({ width, height: rows.length }) } },
      ];
    }
    const [marked] = withGaps(cells);
    return [fromRows(rows.map((row) => marked.splice(0, row.length)))];
  },
};

/** Tiles with no row breaks: a square number of them, or any number after a size. */
const tileList: Notation = {
  name: "tileList",
  likeness: ({ rows, size }) => (rows.length === 1 && (size || rows[0].length > 3) ? shareOfTiles(rows[0]) : 0),
  read: ({ rows: [cells], size }) => [readList(withGaps(cells)[0], size)],
};

export const NUMBER_NOTATIONS: readonly Notation[] = [tileRows, tileList];

/** The gap is somewhere in the short row. The row's end is offered first, since a space there is so easily lost. */
function missingGap(rows: string[][], y: number): Problem {
  const row = rows[y];
  const places = row.length < LARGEST_SIDE ? [row.length, ...row.keys()] : [];
  const boards = places.flatMap((x) => fromRows(rows.with(y, row.toSpliced(x, 0, "."))).value ?? []).map(writeBoard);
  return boards.length > 0 ? { code: "gapAnywhere", row: y + 1, boards } : { code: "unplacedGap", row: y + 1 };
}

function readList(cells: string[], size: Size | undefined): Result<Board> {
  const count = cells.length;
  if (!size) {
    const side = Math.sqrt(count);
    return Number.isInteger(side) ? fromRows(inRowsOf(side, cells)) : { problem: { code: "notSquare", count } };
  }
  const { problem } = checkSize(size);
  if (problem) return { problem };
  const expected = size.width * size.height;
  return count === expected
    ? fromRows(inRowsOf(size.width, cells))
    : { problem: { code: "tileCount", count, expected } };
}

/** The share of the cells that look like tiles. Tiles are all different, so a repeated one counts only once. */
function shareOfTiles(cells: string[]): number {
  return new Set(cells.filter((cell) => /^\d+$/.test(cell) || mayBeGap(cell))).size / cells.length;
}
