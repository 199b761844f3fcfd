import type { Board } from "../../board/board.ts";
import type { Result } from "../../board/problem.ts";
import type { Reader } from "../puzzle.ts";
import { inRowsOf, toRows } from "../reading/typed-rows.ts";
import { fromRows } from "./text.ts";
import { checkSize } from "./tiles.ts";

export const numberReader: Reader = {
  // Rows that no earlier puzzle claims are read as tiles.
  claimsRows: () => true,
  readRows(rows) {
    // An empty last cell is often trimmed away, and can only be the gap.
    const last = rows[rows.length - 1];
    const trimmed = last.length === rows[0].length - 1 && !rows.flat().includes(".");
    return fromRows(trimmed ? [...rows.slice(0, -1), [...last, "."]] : rows);
  },
  readGameId,
  readList(cells) {
    const side = Math.sqrt(cells.length);
    return isTileList(cells) && Number.isInteger(side) ? fromRows(inRowsOf(side, cells)) : undefined;
  },
  listProblem: (cells) => (isTileList(cells) ? { code: "notSquare", count: cells.length } : undefined),
};

function isTileList(cells: string[]): boolean {
  return cells.length > 3 && cells.every((cell) => /^(\d+|\.)$/.test(cell));
}

/** Simon Tatham's "3x3:1,2,3,4,5,6,7,0,8". */
function readGameId(line: string): Result<Board> | undefined {
  const match = /^\s*(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*:(.*)$/i.exec(line);
  if (!match) return undefined;
  const { value: size, problem } = checkSize({ width: +match[1], height: +match[2] });
  if (problem) return { problem };
  const [cells] = toRows([match[3]]);
  const expected = size.width * size.height;
  if (cells.length !== expected) return { problem: { code: "tileCount", count: cells.length, expected } };
  return fromRows(inRowsOf(size.width, cells));
}
