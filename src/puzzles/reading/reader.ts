import { advance, type Board } from "../../board/board.ts";
import { excerpt, type Result } from "../../board/problem.ts";
import { readMoves } from "../moves.ts";
import type { Reader, Setup } from "../puzzle.ts";
import { ALL_PUZZLES, openBoard } from "../registry/puzzles.ts";
import { levelNamed } from "./level-names.ts";
import { inRowsOf, isBlank, splitLine, tidy, toRows } from "./typed-rows.ts";

// The one reader of people's boards: for links, the editor, classes and the command line. It deals with links, titles
// and separators, and asks each puzzle's `reader` to recognise what is left.

const LONGEST_TEXT = 10_000;
const MOST_TITLE_LINES = 4;

const FIXED_SIZES = ALL_PUZZLES.flatMap(({ reader }) => reader.fixedSize ?? []);
const KINDS_WITH_LEVELS = ALL_PUZZLES.filter(({ levels }) => levels.length > 0).map(({ kind }) => kind);
const LEVEL_LINK = new RegExp(`/(?:${KINDS_WITH_LEVELS.join("|")})/([\\w-]+)`, "i");

/** A playable board, in any notation that we know. */
export function readBoard(input: string): Result<Setup> {
  const read = readUnfinished(input);
  const problem = read.value?.puzzle.shortcoming(read.value.board);
  return problem ? { problem } : read;
}

/** The same, but a board that still lacks a piece or its gaps is accepted, for the editor to finish. */
export function readUnfinished(input: string): Result<Setup> {
  if (input.length > LONGEST_TEXT) return badBoard(input);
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
    if (!/\p{L}/u.test(title) || ALL_PUZZLES.some(({ reader }) => reader.isRow?.(title))) break;
    const rest = readLines(lines.slice(dropped));
    if (rest.value || isWords(title, lines.length - dropped)) result = rest;
  }
  if (result.problem?.code !== "rowCount") return result;
  // In a spreadsheet, a full-width row of empty cells can be a row of gaps.
  for (const { width, height } of FIXED_SIZES) {
    const isGapRow = (line: string) => line.length === width - 1 && /^[\t,;]+$/.test(line);
    const withGapRows = all.filter((line) => !isBlank(line) || isGapRow(line));
    if (withGapRows.length === height) return readLines(withGapRows);
  }
  return result;
}

/** Whether a line is prose, as opposed to a mistyped first row. */
function isWords(line: string, linesBelow: number): boolean {
  const cells = line.trim().split(/[\s,;]+/);
  if (cells.filter((cell) => /^(\d+|[a-z.])$/i.test(cell)).length > cells.length / 2) return false;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  return letters > 1 && FIXED_SIZES.every(({ width, height }) => letters > width + 1 || linesBelow !== height - 1);
}

/** One of our own links gives the position that it shows. */
function readLink(text: string): Result<Setup> | undefined {
  const slug = LEVEL_LINK.exec(text)?.[1];
  if (slug) return readLevel(slug) ?? badBoard(slug);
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
  const level = levelNamed(name);
  return level && { value: openBoard(level.board) };
}

function readLines(lines: string[]): Result<Setup> {
  if (lines.length > 1) return readRows(lines);
  // "Puzzle 3: VCCV/…" has its title on the same line.
  const line = lines[0].replace(/^[^:]*\p{L}{2}[^:]*:/u, "").replace(/^ +|[\s]*$/g, (edge) => edge.replace(/ /g, ""));
  const known = readLevel(line) ?? firstReading((reader) => reader.readGameId?.(line));
  if (known) return known;
  const rows = splitLine(line);
  return rows.length > 1 ? readRows(rows) : readFlat(rows[0] ?? "");
}

/** A board with no row breaks: a short code, a list of cells, or rows with only spaces between them. */
function readFlat(line: string): Result<Setup> {
  const [cells] = toRows([line]);
  const trimmed = line.replace(/[\s,;]+$|^[\s,;]+/g, "");
  const code = firstReading((reader) => reader.readCode?.(trimmed));
  const list = firstReading((reader) => reader.readList?.(cells));
  if (code?.value && list?.value) return { problem: { code: "twoReadings", text: trimmed } };
  const read = code?.value ? code : (list ?? code ?? firstReading((reader) => readFullTray(reader, cells)));
  if (read) return read;

  const problem = ALL_PUZZLES.map(({ reader }) => reader.listProblem?.(cells)).find(Boolean);
  if (problem) return { problem };
  const words = line.trim().split(/[\s,;]+/);
  const areRows = FIXED_SIZES.some(
    ({ width, height }) => words.length === height && words.every((word) => word.length === width),
  );
  return areRows ? readRows(words) : badBoard(line.trim());
}

/** A list with exactly as many cells as a fixed-size tray. */
function readFullTray(reader: Reader, cells: string[]): Result<Board> | undefined {
  const size = reader.fixedSize;
  if (!size || cells.length !== size.width * size.height) return undefined;
  return readIfClaimed(reader, inRowsOf(size.width, cells));
}

function readRows(lines: string[]): Result<Setup> {
  const rows = toRows(lines, FIXED_SIZES);
  return firstReading((reader) => readIfClaimed(reader, rows)) ?? badBoard(lines.join("/"));
}

function readIfClaimed(reader: Reader, rows: string[][]): Result<Board> | undefined {
  return reader.claimsRows(rows) ? reader.readRows(rows) : undefined;
}

/** Asks the puzzles in the registry's order, and stops at the first that recognises the text. */
function firstReading(read: (reader: Reader) => Result<Board> | undefined): Result<Setup> | undefined {
  for (const puzzle of ALL_PUZZLES) {
    const board = read(puzzle.reader);
    if (board) return board.problem ? board : { value: { puzzle, board: board.value } };
  }
  return undefined;
}

function badBoard(text: string): Result<Setup> {
  return { problem: { code: "badBoard", text: excerpt(text) } };
}
