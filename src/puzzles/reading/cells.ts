import { isUsualGap, mayBeGap } from "./gap-marks.ts";

// Cuts lines into cells. It knows nothing of what the pieces' symbols mean.

/** No board is wider than this, so `byColumns` does not spend time on longer rows. */
const MOST_COLUMNS = 10;

interface Token {
  text: string;
  start: number;
  end: number;
}

export const delimiterOf = (line: string): string | undefined => ["\t", ",", ";", "|"].find((d) => line.includes(d));

export function toCells(lines: readonly string[]): string[][] {
  const bare = dedent(withoutStrayDelimiters(lines));
  if (bare.every((line) => /^\d+(\.\d+)+$/.test(line.trim()))) return bare.map((line) => line.trim().split("."));
  const pattern = hasWordCells(bare) ? /\S+/gu : /\S/gu;
  const rows = bare.map((line) => {
    const delimiter = delimiterOf(line);
    return (delimiter ? line.split(delimiter) : (line.match(pattern) ?? [])).map((cell) => cell.trim());
  });
  const mayHideGaps = !bare.some(delimiterOf) && !rows.flat().some(isUsualGap);
  const placed = (mayHideGaps && byColumns(bare, pattern)) || rows;
  // A spreadsheet or a program may write 7 as "7.0".
  return placed.map((row) => row.map((cell) => cell.replace(/^(\d+)\.0*$/, "$1")));
}

/** Drops the empty columns that stray delimiters leave on either side of a board. */
export function withoutMargins(rows: string[][]): string[][] {
  const filled = rows.filter((row) => row.some(Boolean));
  const first = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const end = Math.max(...filled.map((row) => row.findLastIndex(Boolean) + 1));
  return rows.map((row) => row.slice(first, end));
}

export function inRowsOf(width: number, cells: readonly string[]): string[][] {
  return Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

/** Unwraps rows that are a single field, as in a one-column spreadsheet or a list of strings. */
function withoutStrayDelimiters(lines: readonly string[]): string[] {
  const filled = lines.map((line) => line.split(delimiterOf(line) ?? "\n").filter((cell) => cell.trim()));
  const oneColumn = filled.every(({ length }) => length === 1);
  return filled.map((cells, y) =>
    oneColumn || (cells.length === 1 && cells[0].trim().length > 2) ? cells[0] : lines[y],
  );
}

function dedent(lines: string[]): string[] {
  const margin = Math.min(...lines.map((line) => line.search(/[^ ]|$/)));
  return lines.map((line) => line.slice(margin));
}

/** Whether spaces separate cells of several characters, such as "12" or "曹操". Otherwise each character is a cell. */
function hasWordCells(lines: readonly string[]): boolean {
  const isTile = (word: string) => /^\d\d?(\.0*)?$/.test(word) || mayBeGap(word);
  const spaced = lines
    .map((line) => line.trim().split(/\s+/))
    .filter((words) => words.length >= 4 || (words.length >= 2 && words.every(isTile)));
  return 2 * spaced.length >= lines.length && spaced.flat().some((word) => [...word].length > 1);
}

/** Finds gaps written as spaces, by lining short rows up with a full one. Gives undefined if they do not line up. */
function byColumns(typed: readonly string[], pattern: RegExp): string[][] | undefined {
  const lines = withWideSpaces(typed);
  const rows = lines.map((line) => tokensOf(line, pattern));
  const width = Math.max(...rows.map((row) => row.length));
  if (width > MOST_COLUMNS || rows.every((row) => row.length === width)) return undefined;
  const full = rows.find((row) => row.length === width) ?? [];
  // Cells of different widths line up on the left or on the right.
  const edge = (["start", "end"] as const).find((side) =>
    rows.flat().every((token) => full.some((column) => column[side] === token[side])),
  );
  if (!edge) return undefined;

  // Web pages and chat apps squeeze spaces, so a row that merely stops short may have lost its gap anywhere.
  const spacingKept = lines.some((line) => /^ | {2}/.test(line.trimEnd()));
  const stopsShort = lines.some((line, y) => rows[y].length < width && [...line].length <= full[width - 1].start);
  if (stopsShort && !spacingKept) return undefined;
  return rows.map((row) => full.map((column) => row.find((token) => token[edge] === column[edge])?.text ?? ""));
}

/** A Chinese character is two spaces wide. If gaps were typed as two spaces to match, this makes each one space. */
function withWideSpaces(lines: readonly string[]): readonly string[] {
  const width = lines.find((line) => /^\p{Script=Han}+$/u.test(line))?.length;
  const halved = lines.map((line) => line.replaceAll("  ", " "));
  const isWide = lines.some((line, y) => halved[y].length === width && line !== halved[y] && /^(\S| {2})+$/.test(line));
  return isWide ? halved : lines;
}

function tokensOf(line: string, pattern: RegExp): Token[] {
  // An emoji takes one column, but two places in a string.
  const narrow = line.replace(/\S/gu, "x");
  const texts = line.match(pattern) ?? [];
  return [...narrow.matchAll(pattern)].map(({ 0: word, index }, i) => ({
    text: texts[i],
    start: index,
    end: index + word.length,
  }));
}
