import type { Board } from "../../../board/board.ts";
import { LETTERS } from "../../../board/letters.ts";
import { excerpt, type Problem, type Result } from "../../../board/problem.ts";
import type { WithGoal } from "../../reading/notation.ts";
import { fromRows, HEIGHT, shapeOf, WIDTH } from "../text.ts";
import { asClassic, asLettered } from "./classic.ts";
import { type Grid, gridIn, type Pair, pairsIn } from "./grids.ts";
import { fromGrids, letteredBoard, MOST_PIECES, symbolsIn } from "./text.ts";

/** Reads a start with its goal, or else a start alone that cannot be a classic board. Undefined if it is neither. */
export function readWithGoal(text: string): WithGoal | undefined {
  const trials = pairsIn(text)
    .filter(isPuzzleLike)
    .map((pair) => ({ pair, result: readPair(pair) }));
  const read = trials.find(({ result }) => result.value);
  if (read?.result.value) {
    const { pair, result } = read;
    return { result: { value: asClassic(result.value) }, goal: pair.stated ? "stated" : "implied" };
  }
  // Of the ways to cut one place, the last leaves out the captions.
  const stated = trials.findLast(({ pair }) => pair.stated && hasRowsAndGaps(pair));
  if (stated) return { result: stated.result, goal: "stated" };
  const implied = trials.find(({ pair }) => hasRowsAndGaps(pair) && looksLikeItsGoal(pair));
  return implied ? { result: implied.result, goal: "implied" } : readStartAlone(gridIn(text));
}

const countOf = (grid: Grid, test: RegExp): number => grid.flat().filter((cell) => test.test(cell)).length;

/** Two number boards would pass for a puzzle of single squares, and two words for a tray with one row. */
function isPuzzleLike({ start, goal, stated }: Pair): boolean {
  const areTiles = countOf(start, /\d/) > 0 && symbolsIn(start).length === countOf(start, /[^.#]/);
  return !areTiles && (countOf([...start, ...goal], /[.#]/) > 0 || (stated && countOf(start, /[^A-Z]/) === 0));
}

function hasRowsAndGaps({ start, goal }: Pair): boolean {
  return [start, goal].every((grid) => grid.length > 1 && countOf(grid, /[.#]/) > 0);
}

function looksLikeItsGoal({ start, goal }: Pair): boolean {
  const isEmptier = countOf(goal, /\./) > 2 * countOf(start, /\./);
  // The halves of a classic board with a row too many are not two grids.
  const isNearlyClassic = start[0].length === WIDTH && start.length + goal.length <= HEIGHT + 1;
  return isEmptier && start.length === goal.length && !isNearlyClassic;
}

function readPair({ start, goal, stated }: Pair): Result<Board> {
  const problem = symbolProblem("start", start) ?? symbolProblem("goal", goal);
  if (problem) return { problem };
  const letters = lettersFor(symbolsIn(start));
  const spell = (grid: Grid) => grid.map((row) => row.map((cell) => letters.get(cell) ?? cell));
  const read = fromGrids(spell(start), spell(goal));
  if (!read.problem) return read;
  const classic = stated && inClassicLetters(start, goal);
  if (classic) return { value: classic };
  // The message must quote the symbol that was typed.
  const { problem: wrong } = read;
  const typed = "text" in wrong ? [...letters].find(([, letter]) => letter === wrong.text)?.[0] : undefined;
  return { problem: typed ? ({ ...wrong, text: typed } as Problem) : wrong };
}

function symbolProblem(grid: "start" | "goal", rows: Grid): Problem | undefined {
  const symbols = symbolsIn(rows);
  const odd = symbols.find((symbol) => !/^(\p{L}|\d\d?)$/u.test(symbol));
  if (odd) return { code: "notAPiece", grid, text: excerpt(odd), row: rows.findIndex((row) => row.includes(odd)) + 1 };
  const isTooMany = grid === "start" && symbols.length > MOST_PIECES;
  return isTooMany ? { code: "tooManyPieces", count: symbols.length, most: MOST_PIECES } : undefined;
}

/** Gives each of the start's symbols a capital letter: its own if it can, and otherwise the first that is free. */
function lettersFor(symbols: string[]): Map<string, string> {
  const own = (symbol: string) =>
    /^[A-Z]$/.test(symbol) || (/^[a-z]$/.test(symbol) && !symbols.includes(symbol.toUpperCase()));
  const free = [...LETTERS].filter(
    (letter) => !symbols.some((symbol) => own(symbol) && symbol.toUpperCase() === letter),
  );
  return new Map(symbols.map((symbol) => [symbol, own(symbol) ? symbol.toUpperCase() : (free.shift() ?? symbol)]));
}

/** Both grids may be in C, H, V and S. The goal then takes any piece of each shape. */
function inClassicLetters(startRows: Grid, goalRows: Grid): Board | undefined {
  const [start, goal] = [startRows, goalRows].map(
    (rows) => fromRows(rows.map((row) => row.map((cell) => cell.toUpperCase()))).value,
  );
  if (!start || !goal) return undefined;
  const board = asLettered(start);
  const unused = [...board.pieces];
  const wanted = goal.pieces.flatMap(({ x, y, w, h }) => {
    const index = unused.findIndex((piece) => shapeOf(piece) === shapeOf({ w, h }));
    return index < 0 ? [] : [{ x, y, w, h, like: unused.splice(index, 1)[0].name }];
  });
  return wanted.length === goal.pieces.length ? letteredBoard({ ...board, wanted }) : undefined;
}

/** A grid of about the classic size is more likely a classic board with a slip, and gets that message. */
function readStartAlone(start: Grid): WithGoal | undefined {
  if (start.length < 2 || countOf(start, /\./) === 0 || countOf(start, /[^A-Za-z.#]/) > 0) return undefined;
  const isNearlyClassic = start[0].length === WIDTH && Math.abs(start.length - HEIGHT) <= 1;
  if (isNearlyClassic && countOf(start, /#/) === 0) return undefined;
  const goal = start.map((row) => row.map((cell) => (cell === "#" ? cell : ".")));
  const result = readPair({ start, goal, stated: false });
  return result.value && { result, goal: "missing" };
}
