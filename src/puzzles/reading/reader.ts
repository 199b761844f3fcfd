import { advance } from "../../board/board.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { fromCommonCode, fromLetterGrid } from "../klotski/foreign.ts";
import { NAMED_LEVELS } from "../klotski/levels.ts";
import { HEIGHT, isShape, WIDTH } from "../klotski/text.ts";
import { readMoves } from "../moves.ts";
import { checkSize } from "../numbers/tiles.ts";
import type { Puzzle, Setup } from "../puzzle.ts";
import { findLevel } from "../registry/levels.ts";
import { openBoard, PUZZLES } from "../registry/puzzles.ts";
import { inRowsOf, isBlank, splitLine, tidy, toRows } from "./typed-rows.ts";

// The one reader of people's boards: for links, the editor, classes and the command line.

const LONGEST_TEXT = 10_000;
const MOST_TITLE_LINES = 4;

/** A playable board, in any notation that we know. */
export function readBoard(input: string): Result<Setup> {
  const read = readUnfinished(input);
  const problem = read.value?.puzzle.shortcoming(read.value.board);
  return problem ? { problem } : read;
}

/** The same, but a board that lacks its Cao Cao or its gaps is let through, for the editor to finish. */
export function readUnfinished(input: string): Result<Setup> {
  if (input.length > LONGEST_TEXT) return { problem: { code: "badBoard", text: excerpt(input) } };
  const text = tidy(input);
  const link = readLink(text);
  if (link) return link;
  const all = text.split("\n");
  const lines = all.filter((line) => !isBlank(line));
  if (lines.length === 0) return { problem: { code: "noBoard" } };

  // A title is dropped only if what is left reads, or if it is plainly words; a bad first row must be reported.
  let result = readLines(lines);
  for (let dropped = 1; result.problem && dropped < lines.length && dropped <= MOST_TITLE_LINES; dropped++) {
    const title = lines[dropped - 1];
    if (!/\p{L}/u.test(title) || /^[chvs._0\s,;]+$/i.test(title)) break;
    const rest = readLines(lines.slice(dropped));
    if (rest.value || isWords(title, lines.length - dropped)) result = rest;
  }
  // In a spreadsheet, a row of four empty cells can be a row of gaps.
  const withEmptyRows = all.filter((line) => !isBlank(line) || /^[\t,;]{3}$/.test(line));
  if (result.problem?.code !== "rowCount" || withEmptyRows.length !== HEIGHT) return result;
  return readLines(withEmptyRows);
}

function isWords(line: string, linesBelow: number): boolean {
  const cells = line.trim().split(/[\s,;]+/);
  if (cells.filter((cell) => /^(\d+|[a-z.])$/i.test(cell)).length > cells.length / 2) return false;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  return letters > WIDTH + 1 || (letters > 1 && linesBelow !== HEIGHT - 1);
}

/** One of our own links gives the position that it shows. */
function readLink(text: string): Result<Setup> | undefined {
  const slug = /\/klotski\/([\w-]+)/i.exec(text)?.[1];
  if (slug) return readLevel(slug) ?? { problem: { code: "badBoard", text: excerpt(slug) } };
  const query = /\?(\S*\bboard=\S*)/.exec(text)?.[1];
  if (!query) return undefined;
  const fields = new URLSearchParams(query.replace(/#.*|[)>\],]+$/, "").replaceAll("&amp;", "&"));
  const start = readLines([tidy(fields.get("board") ?? "")]);
  if (start.problem) return start;
  const { puzzle, board } = start.value;
  const moves = readMoves(puzzle, board, fields.get("moves") ?? "");
  return moves.problem ? moves : { value: { puzzle, board: advance(board, moves.value.flat()) } };
}

function readLevel(name: string): Result<Setup> | undefined {
  const wanted = name.trim().toLowerCase();
  const level =
    findLevel(wanted) ??
    NAMED_LEVELS.find(({ names }) => Object.values(names ?? {}).some((each) => tidy(each).toLowerCase() === wanted));
  return level && { value: openBoard(level.board) };
}

function readLines(lines: string[]): Result<Setup> {
  if (lines.length > 1) return fromRows(toRows(lines));
  // "Puzzle 3: VCCV/…" has its title on the same line.
  const line = lines[0].replace(/^[^:]*\p{L}{2}[^:]*:/u, "").replace(/^ +|[\s]*$/g, (edge) => edge.replace(/ /g, ""));
  const known = readLevel(line) ?? readGameId(line);
  if (known) return known;
  const rows = splitLine(line);
  return rows.length > 1 ? fromRows(toRows(rows)) : readFlat(rows[0] ?? "");
}

/** Simon Tatham's "3x3:1,2,3,4,5,6,7,0,8". */
function readGameId(line: string): Result<Setup> | undefined {
  const match = /^\s*(\d{1,3})\s*[x×*]\s*(\d{1,3})\s*:(.*)$/i.exec(line);
  if (!match) return undefined;
  const { value: size, problem } = checkSize({ width: +match[1], height: +match[2] });
  if (problem) return { problem };
  const [cells] = toRows([match[3]]);
  const expected = size.width * size.height;
  if (cells.length !== expected) return { problem: { code: "tileCount", count: cells.length, expected } };
  return build(PUZZLES.numbers, inRowsOf(size.width, cells));
}

/** A board with no row breaks: twenty Klotski cells, a square of tiles, or a common code. */
function readFlat(line: string): Result<Setup> {
  const [cells] = toRows([line]);
  const squeezed = line.replace(/[\s,;]+$|^[\s,;]+/g, "");
  const isList = cells.length > 3 && cells.every((cell) => /^(\d+|\.)$/.test(cell));
  const side = Math.sqrt(cells.length);
  const square = isList && Number.isInteger(side) ? build(PUZZLES.numbers, inRowsOf(side, cells)) : undefined;

  if (/^[\da-f]{1,9}$/i.test(squeezed)) {
    const rows = fromCommonCode(squeezed.toUpperCase());
    if (rows.value && square?.value) return { problem: { code: "twoReadings", text: squeezed } };
    return square?.value ? square : rows.problem ? (square ?? rows) : build(PUZZLES.klotski, rows.value);
  }
  if (square) return square;
  if (cells.length === WIDTH * HEIGHT && looksLikeKlotski(inRowsOf(WIDTH, cells)))
    return readKlotski(inRowsOf(WIDTH, cells));
  if (isList) return { problem: { code: "notSquare", count: cells.length } };
  const words = line.trim().split(/[\s,;]+/);
  if (words.length === HEIGHT && words.every((word) => word.length === WIDTH)) return fromRows(toRows(words));
  return { problem: { code: "badBoard", text: excerpt(line.trim()) } };
}

function looksLikeKlotski(rows: string[][]): boolean {
  const filled = rows.flat().filter((cell) => cell !== ".");
  if (filled.filter((cell) => !/^\d+$/.test(cell)).length > filled.length / 2) return true;
  // Tiles never repeat, so many repeats mean that the digits name pieces.
  return rows.length === HEIGHT && rows.every((row) => row.length === WIDTH) && new Set(filled).size <= 15;
}

function fromRows(rows: string[][]): Result<Setup> {
  if (looksLikeKlotski(rows)) return readKlotski(rows);
  // An empty last cell is often trimmed away, and can only be the gap.
  const last = rows[rows.length - 1];
  const trimmed = last.length === rows[0].length - 1 && !rows.flat().includes(".");
  return build(PUZZLES.numbers, trimmed ? [...rows.slice(0, -1), [...last, "."]] : rows);
}

function readKlotski(typed: string[][]): Result<Setup> {
  const rows = typed.map((row) => row.map((cell) => cell.toUpperCase()));
  const ours = build(PUZZLES.klotski, rows);
  if (ours.value || ours.problem.code === "rowCount" || ours.problem.code === "rowLength") return ours;
  // Letter case is ignored, unless it is all that tells two pieces apart.
  const folded = fromLetterGrid(rows);
  const grid = folded.value ?? fromLetterGrid(typed).value;
  const strangers = rows.flat().filter((cell) => cell !== "." && !isShape(cell)).length;
  if (grid && strangers > 0) return build(PUZZLES.klotski, grid);
  return folded.problem && strangers > 3 ? folded : ours;
}

function build(puzzle: Puzzle, rows: string[][]): Result<Setup> {
  const { value, problem } = puzzle.fromRows(rows);
  return problem ? { problem } : { value: { puzzle, board: value } };
}
