import type { Board } from "../../board/board.ts";
import { grid } from "../../board/cells.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { arrowsAsLetters } from "../arrows.ts";
import { MOVE_SEPARATORS } from "../puzzle.ts";
import { checkSize, fromTiles, solvedTiles } from "./tiles.ts";

export const EXAMPLE_MOVE = "R2DLU";

export function fromRows(rows: string[][]): Result<Board> {
  const width = commonestLength(rows);
  const uneven = rows.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    return { problem: { code: "rowLength", row: uneven + 1, length: rows[uneven].length, expected: width } };
  }
  const size = checkSize({ width, height: rows.length });
  if (size.problem) return size;

  const cells = rows.flat();
  const rowOf = (cell: number) => Math.floor(cell / width) + 1;
  const tiles = cells.map((text) => (text === "." ? 0 : /^\d+$/.test(text) ? +text : Number.NaN));
  const bad = tiles.findIndex((tile) => !(tile < tiles.length));
  if (bad >= 0) {
    return { problem: { code: "badTile", text: excerpt(cells[bad]), row: rowOf(bad), highest: tiles.length - 1 } };
  }
  const repeat = tiles.findIndex((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeat >= 0) {
    const missing = solvedTiles(size.value).find((tile) => !tiles.includes(tile)) ?? 0;
    return { problem: { code: "repeatedTile", tile: tiles[repeat], row: rowOf(repeat), missing } };
  }
  return { value: fromTiles(size.value, tiles) };
}

/** Rows are compared with the commonest length, so that an error names the odd row even when it is the first. */
export function commonestLength(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export function toRows(board: Board): string[][] {
  return grid(board).map((row) => row.map((piece) => (piece < 0 ? "." : `${piece + 1}`)));
}

export function writeBoard(board: Board): string {
  return grid(board)
    .map((row) => row.map((piece) => piece + 1).join(" "))
    .join("/");
}

export function splitMoves(text: string): Result<string[]> {
  const moves: string[] = [];
  for (const word of arrowsAsLetters(text).split(MOVE_SEPARATORS).filter(Boolean)) {
    for (const move of word.toUpperCase().split(/(?=[UDLR])/)) {
      if (!/^[UDLR]([1-9]\d?)?$/.test(move)) {
        return { problem: { code: "badMove", text: excerpt(word), example: EXAMPLE_MOVE } };
      }
      moves.push(move);
    }
  }
  return { value: moves };
}
