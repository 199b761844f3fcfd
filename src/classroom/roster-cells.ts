import { cleanName, nameKey } from "./names.ts";

/** The largest paste that is read. A larger one would give a table that nobody could check. */
export const MOST_LINES = 500;
export const MOST_COLUMNS = 100;

export interface Row {
  /** The line of the paste on which this row begins, counted from 1. */
  line: number;
  cells: string[];
}

const SEAT = /^(?:no\.? ?|#)?(\d+)(?:\.0+)? ?[号號.)]?$/i;
const STUDENT_NUMBER = /^[a-z]{0,4}\d[\d-]*[a-z]?$/i;

/** The seat number or student number in a cell, without what was written around it. */
export function numberIn(cell: string): string | undefined {
  const plain = cell.normalize("NFKC");
  return SEAT.exec(plain)?.[1] ?? STUDENT_NUMBER.exec(plain)?.[0];
}

export function isHan(text: string): boolean {
  return /^[\p{sc=Han} ]+$/u.test(text);
}

export function most<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** The indexes of the columns that have anything in them. */
export function filledColumns(rows: readonly Row[]): number[] {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : [])));
  return [...new Set(filled)].sort((a, b) => a - b);
}

/** Cleans every cell, drops the rows that are blank or only a rule, and splits a list that was typed with spaces. */
export function tidyRows(split: readonly Row[]): Row[] {
  const rows = split
    .map(({ line, cells }) => ({ line, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some((cell) => cell));
  const columns = filledColumns(rows);
  if (columns.length !== 1) return rows;
  const typed = rows.map(({ line, cells }) => ({ line, cells: cells[columns[0]].split(GAP) }));
  return splitSeats(typed);
}

function tidyCell(raw: string): string {
  const cell = cleanName(raw).replace(/^(?:[-*] |[•·] ?)/, "");
  const unquoted = /^(?:="|“)([^"“”]*)["”]$/.exec(cell)?.[1].trim() ?? cell;
  return /^[-=:]*$/.test(nameKey(unquoted)) ? "" : unquoted;
}

/** A space parts two Chinese words, but not the two characters of "王 明". It also comes before a second numbered name. */
const GAP =
  /(?<=\p{sc=Han}{2}) (?=\p{sc=Han})|(?<=\p{sc=Han}) (?=\p{sc=Han}{2}|[男女]$)|(?<=\p{L}) (?=\d+(?:[.)]? \p{L}|\.?\p{sc=Han}{2}))/u;
const SEAT_FIRST = /^(\p{Nd}+[号號]?)(?:[.．)）:：] ?| |(?=\p{sc=Han}))(?![号號])(\p{L}\P{Nd}*)$/u;
const SEAT_LAST = /^(\p{L}\P{Nd}*) (\p{Nd}+[号號]?)$/u;

/** "7 Ann" is a seat and a name only if most rows are written so: among plain names, "May 5" is a name too. */
function splitSeats(rows: Row[]): Row[] {
  const splitBy = (pattern: RegExp) =>
    rows.map(({ line, cells }) => ({
      line,
      cells: cells.flatMap((cell) => pattern.exec(cell)?.slice(1) ?? cell).map((cell) => cell.trim()),
    }));
  if (most(rows, ({ cells }) => cells.length > 1 || SEAT_FIRST.test(cells[0]))) return splitBy(SEAT_FIRST);
  return rows.length > 1 && rows.every(({ cells }) => SEAT_LAST.test(cells[0])) ? splitBy(SEAT_LAST) : rows;
}
