import { excerpt, type Result } from "../board/problem.ts";
import { cleanName, LONGEST_NAME, nameKey } from "./names.ts";

// Reads a pasted list of pupils: one column of names, or seat numbers and names. A title or heading is skipped.

type Line = { line: number; text: string };

export type RosterProblem =
  | { code: "noRoster" }
  | ({ code: "unclearLine" } & Line)
  | ({ code: "repeatedName"; first: number } & Line)
  | ({ code: "badLine"; cause: { code: "longName"; most: number } } & Line);

type Row = Line & { cells: string[] };
/** `full` is the name with its seat number, in the order written. */
type Entry = Line & { name: string; full: string };

const NAME_WORD =
  "(?:[学學]生)?(?:姓名|名字|[昵暱][称稱])|[学學]生|(?:student|pupil|full|nick)?s?names?|students?|pupils?";
const SEAT_WORD = "(?:座位?|[学學序编編])[号號]|[号號][码碼]|(?:seat|student|roll)?(?:no|number|id)|seat";
const NAME_HEADING = new RegExp(`^(?:${NAME_WORD})$`);
const SEAT_HEADING = new RegExp(`^(?:${SEAT_WORD})$`);
const HEADING = new RegExp(`^(?:${NAME_WORD}|${SEAT_WORD}){1,2}$`);
const TITLE_SIGNS = [
  /名[单單册冊]|年[级級]|班[级級]|班$|.班(?:[学學]生|同[学學]| ?[(（])|[学學][期年校]$|[学學]年度|..(?:[小中][学學]|[国國][小中])$/,
  /\b(?:class|roster|grade|year|period|register|term|semester|school|(?:home)?room|section|pupils|students)\b/,
  /^sep=|[:：]$|\b20\d\d ?[-–/] ?(?:20)?\d\d(?![-/\d])/,
];
const TITLE = new RegExp(TITLE_SIGNS.map(({ source }) => source).join("|"), "i");
const MOST_TITLE_ROWS = 4;

const SEAT = /^(?:no\.? ?|#)?\d+(?:\.0+)? ?[号號.)]?$/i;
const STUDENT_ID = /^[a-z]{1,3}\d{2,}$/i;
const SEAT_FIRST = /^(\p{Nd}+[号號]?)(?:[.．)）:：] ?| |(?=\p{sc=Han}))(?![号號])(\p{L}\P{Nd}*)$/u;
const SEAT_LAST = /^(\p{L}\P{Nd}*) (\p{Nd}+[号號]?)$/u;
const MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december)";
const DATE = new RegExp(`^(?:${MONTH} \\d\\d?|\\d\\d? ${MONTH})$`, "i");

/** The names, in order. A seat number is kept only where two pupils would otherwise share a name. */
export function readRoster(text: string): Result<string[], RosterProblem> {
  const rows = splitSeats(belowHeading(readRows(text)));
  if (rows.length === 0) return { problem: { code: "noRoster" } };
  const width = rows.filter(({ cells }) => cells.length > 1).length * 2 >= rows.length ? 2 : 1;
  const entries: Entry[] = [];
  for (const { line, text, cells } of rows) {
    const names = width === 1 ? cells : withoutSeat(cells);
    if (cells.length !== width || names.length !== 1 || / [男女]$/.test(names[0]))
      return { problem: { code: "unclearLine", line, text } };
    entries.push({ line, text, name: names[0], full: cells.join(" ") });
  }
  return distinctNames(entries);
}

function withoutSeat(cells: string[]): string[] {
  const [others, withoutId] = [SEAT, STUDENT_ID].map((seat) =>
    cells.filter((cell) => !seat.test(cell.normalize("NFKC"))),
  );
  return others.length < cells.length ? others : withoutId;
}

function readRows(text: string): Row[] {
  const separator = text.includes("\t") ? "\\t" : ",，;；、|";
  const cell = new RegExp(
    `(?:^|[${separator}])( *=?["“](?:[^"”]|"")*["”] *(?=[${separator}]|$)|[^${separator}]*)`,
    "g",
  );
  return text
    .replace(/^\ufeff/, "")
    .split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/)
    .map((typed, index) => ({
      line: index + 1,
      text: excerpt(cleanName(typed)),
      // The space gives an empty first cell something to match.
      cells: [...` ${typed}`.matchAll(cell)].map(([, raw]) => unquote(cleanName(raw))),
    }))
    .filter(({ cells }) => cells.some((each) => !/^[-=:]*$/.test(nameKey(each))));
}

function unquote(cell: string): string {
  return /^=?["“](.*)["”]$/.exec(cell)?.[1].replaceAll('""', '"').trim() ?? cell;
}

const asHeading = (text: string): string => nameKey(text).replace(/\p{P}/gu, "");

function isHeading({ cells }: Row): boolean {
  return HEADING.test(asHeading(cells.join(""))) || cells.some((cell) => NAME_HEADING.test(asHeading(cell)));
}

/** The pupils' rows without their empty cells, and without any column that the heading shows to be something else. */
function belowHeading(rows: Row[]): Row[] {
  const at = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex(isHeading);
  const headings = rows[at]?.cells.map(asHeading) ?? [];
  const [name, seat] = [NAME_HEADING, SEAT_HEADING].map((word) => headings.findIndex((each) => word.test(each)));
  const hasOthers = name >= 0 && headings.some((each, column) => each && column !== name && column !== seat);
  const wanted = (cell: string, column: number) => nameKey(cell) && (!hasOthers || column === name || column === seat);

  const first = at >= 0 ? at : rows.findIndex(({ cells }) => !TITLE.test(cells.filter(Boolean).join(" ")));
  const pupils = rows.slice(first > MOST_TITLE_ROWS ? 0 : Math.max(first, 0)).filter((row) => !isHeading(row));
  return pupils.map((row) => ({ ...row, cells: row.cells.filter(wanted) }));
}

/** "7 Ann" is a seat and a name only if most rows are written so: among plain names, "May 5" is a name too. */
function splitSeats(rows: Row[]): Row[] {
  // If every row looks like a date, the rows could be names or seats with names. Keeping them whole loses nothing.
  if (rows.every(({ cells }) => cells.length === 1 && DATE.test(cells[0]))) return rows;
  for (const pattern of rows.length > 1 ? [SEAT_FIRST, SEAT_LAST] : [SEAT_FIRST]) {
    const split = rows.map((row) => {
      const parts = row.cells.length === 1 ? pattern.exec(row.cells[0]) : null;
      return parts ? { ...row, cells: parts.slice(1).map((part) => part.trim()) } : row;
    });
    const seated = split.filter(({ cells }) => cells.length > 1).length;
    if (pattern === SEAT_LAST ? seated === rows.length : seated * 2 > rows.length) return split;
  }
  return rows;
}

function distinctNames(entries: Entry[]): Result<string[], RosterProblem> {
  const holders = new Map<string, number>();
  for (const { name } of entries) holders.set(nameKey(name), (holders.get(nameKey(name)) ?? 0) + 1);
  const lines = new Map<string, number>();
  const names: string[] = [];
  for (const { line, text, name: alone, full } of entries) {
    const name = holders.get(nameKey(alone)) === 1 ? alone : full;
    const first = lines.get(nameKey(name));
    if (first) return { problem: { code: "repeatedName", line, text, first } };
    if ([...name].length > LONGEST_NAME)
      return { problem: { code: "badLine", line, text, cause: { code: "longName", most: LONGEST_NAME } } };
    lines.set(nameKey(name), line);
    names.push(name);
  }
  return { value: names };
}
