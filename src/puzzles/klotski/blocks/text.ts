import { type Board, type Cell, cellsOf, includes, type Piece, sameForm, type Wanted } from "../../../board/board.ts";
import { allCells, cellName, gaps, sizeName } from "../../../board/cells.ts";
import { joinedToFirst, placedOn } from "../../../board/forms.ts";
import { LETTERS, letteredName, letterOf } from "../../../board/letters.ts";
import type { Problem, Result } from "../../../board/problem.ts";
import { exitFor } from "./exit.ts";

// The text of any block puzzle is two grids, "START to GOAL". In the start each capital letter is a piece, "." is a
// gap and "#" a wall. In the goal a capital letter is that very piece, and a small letter any piece of its shape.

export const LARGEST_SIDE = 12;
export const MOST_PIECES: number = LETTERS.length;

type Rows = readonly (readonly string[])[];

/** A board without its exit, which follows from the rest. */
type Parts = Pick<Board, "width" | "height" | "pieces" | "walls"> & { wanted: readonly Wanted[] };

export function letteredBoard({ width, height, pieces, walls = [], wanted }: Parts): Board {
  const goal = { pieces: wanted, gaps: [], whole: true } as const;
  const board = { width, height, pieces, goal, walls, lettered: true } as const;
  return { ...board, exit: exitFor(board) };
}

/** Builds a board from two grids of letters, dots and walls, without asking whether it can be played. */
export function fromGrids(start: Rows, goal: Rows): Result<Board> {
  const problem = sizeProblem(start, goal);
  if (problem) return { problem };
  const size = { width: start[0].length, height: start.length };
  const cellsWith = (rows: Rows, symbol: string) => allCells(size).filter(({ x, y }) => rows[y][x] === symbol);
  const otherWall = allCells(size).find(({ x, y }) => (start[y][x] === "#") !== (goal[y][x] === "#"));
  if (otherWall) return { problem: { code: "goalWalls", cell: cellName(otherWall) } };

  const pieces: Piece[] = [];
  for (const letter of symbolsIn(start)) {
    const cells = cellsWith(start, letter);
    const joined = joinedToFirst(cells);
    const apart = cells.find((cell) => !includes(joined, cell));
    if (apart) return { problem: { code: "splitPiece", text: letter, cell: cellName(apart) } };
    const placed = placedOn(cells);
    pieces.push({ ...placed, name: letteredName(letter, placed) });
  }

  const wanted: Wanted[] = [];
  for (const symbol of symbolsIn(goal)) {
    const places = placesMarked(symbol, cellsWith(goal, symbol), pieces);
    if (places.problem) return places;
    wanted.push(...places.value);
    const count = pieces.filter((piece) => sameForm(piece, places.value[0])).length;
    if (wanted.filter((each) => sameForm(each, places.value[0])).length > count)
      return { problem: { code: "tooManyInGoal", text: symbol, count } };
  }
  return { value: letteredBoard({ ...size, pieces, walls: cellsWith(start, "#"), wanted }) };
}

/** In reading order. */
export function symbolsIn(rows: Rows): string[] {
  return [...new Set(rows.flat())].filter((symbol) => symbol !== "." && symbol !== "#");
}

function sizeProblem(start: Rows, goal: Rows): Problem | undefined {
  for (const [grid, rows] of [["start", start] as const, ["goal", goal] as const]) {
    const expected = commonestLength(rows);
    const y = rows.findIndex(({ length }) => length !== expected);
    if (y >= 0) return { code: "unevenRow", grid, row: y + 1, length: rows[y].length, expected };
  }
  const [size, other] = [start, goal].map((rows) => ({ width: rows[0].length, height: rows.length }));
  if (Math.max(size.width, size.height) > LARGEST_SIDE) return { code: "trayTooLarge", ...size, most: LARGEST_SIDE };
  const [startSize, goalSize] = [sizeName(size), sizeName(other)];
  return startSize === goalSize ? undefined : { code: "goalSize", start: startSize, goal: goalSize };
}

function commonestLength(rows: Rows): number {
  const count = (row: Rows[number]) => rows.filter(({ length }) => length === row.length).length;
  return rows.reduce((best, row) => (count(row) > count(best) ? row : best)).length;
}

/** The places that one of the goal's letters marks. A small letter may mark several, for as many pieces. */
function placesMarked(symbol: string, cells: Cell[], pieces: readonly Piece[]): Result<Wanted[]> {
  const piece = pieces.find(({ name }) => letterOf(name) === symbol.toUpperCase());
  if (!piece) return { problem: { code: "unknownInGoal", text: symbol, cell: cellName(cells[0]) } };
  const { name, ...placed } = piece;
  const isThatPiece = symbol === letterOf(name);
  const places: Wanted[] = [];
  for (let left = cells; left.length > 0; ) {
    const place = { ...placed, ...left[0] };
    const covered = cellsOf(place);
    if (!covered.every((cell) => includes(left, cell)) || (isThatPiece && places.length > 0))
      return { problem: { code: "goalShape", text: symbol, cell: cellName(left[0]) } };
    places.push(isThatPiece ? { ...place, name } : { ...place, like: name });
    left = left.filter((cell) => !includes(covered, cell));
  }
  return { value: places };
}

/** Undefined unless the text is exactly as `writeLettered` writes it. */
export function readLettered(text: string): Board | undefined {
  const [, ...grids] = /^([A-Z.#/]+) to ([A-Za-z.#/]+)$/.exec(text) ?? [];
  const [start, goal] = grids.map((grid) => grid.split("/").map((row) => [...row]));
  return start && fromGrids(start, goal).value;
}

/** A board that has been edited, as its text would give it. */
export function checked(board: Board): Result<Board> {
  return fromGrids(rowsWith(board, board.pieces), rowsWith(board, board.goal.pieces));
}

export function writeLettered(board: Board): string {
  const grids = [rowsWith(board, board.pieces), rowsWith(board, board.goal.pieces)];
  return grids.map((rows) => rows.map((row) => row.join("")).join("/")).join(" to ");
}

function rowsWith({ width, height, walls = [] }: Board, places: readonly Wanted[]): string[][] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const { x, y } of walls) rows[y][x] = "#";
  for (const place of places) {
    const symbol = place.name ? letterOf(place.name) : letterOf(place.like ?? "").toLowerCase();
    for (const { x, y } of cellsOf(place)) rows[y][x] = symbol;
  }
  return rows;
}

export function letteredShortcoming(board: Board): Problem | undefined {
  if (board.pieces.length === 0) return { code: "noPieces" };
  if (board.goal.pieces.length === 0) return { code: "noGoal" };
  return gaps(board).length === 0 ? { code: "noGaps" } : undefined;
}
