import type { Board } from "../../board/board.ts";
import type { Result } from "../../board/problem.ts";
import type { Reader } from "../puzzle.ts";
import { fromCommonCode, fromLetterGrid } from "./foreign.ts";
import { fromRows, HEIGHT, isShape, WIDTH } from "./text.ts";

export const klotskiReader: Reader = {
  fixedSize: { width: WIDTH, height: HEIGHT },
  isRow: (line) => /^[chvs._0\s,;]+$/i.test(line),
  claimsRows,
  readRows,
  readCode(text) {
    if (!/^[\da-f]{1,9}$/i.test(text)) return undefined;
    const rows = fromCommonCode(text.toUpperCase());
    return rows.problem ? rows : fromRows(rows.value);
  },
};

function claimsRows(rows: string[][]): boolean {
  const filled = rows.flat().filter((cell) => cell !== ".");
  if (filled.filter((cell) => !/^\d+$/.test(cell)).length > filled.length / 2) return true;
  // Tiles never repeat, so many repeats mean that the digits name pieces.
  return rows.length === HEIGHT && rows.every((row) => row.length === WIDTH) && new Set(filled).size <= 15;
}

function readRows(typed: string[][]): Result<Board> {
  const rows = typed.map((row) => row.map((cell) => cell.toUpperCase()));
  const ours = fromRows(rows);
  if (ours.value || ours.problem.code === "rowCount" || ours.problem.code === "rowLength") return ours;
  // Letter case is ignored, unless it is all that tells two pieces apart.
  const folded = fromLetterGrid(rows);
  const grid = folded.value ?? fromLetterGrid(typed).value;
  const foreignCells = rows.flat().filter((cell) => cell !== "." && !isShape(cell)).length;
  if (grid && foreignCells > 0) return fromRows(grid);
  return folded.problem && foreignCells > 3 ? folded : ours;
}
