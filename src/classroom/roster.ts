import { excerpt } from "../board/problem.ts";
import { isHan, most, numberIn, type Row } from "./roster-cells.ts";
import { guessColumns, isHeading } from "./roster-columns.ts";
import { type Columns, type Doubt, type Entry, entriesIn, type Ticks } from "./roster-ticks.ts";
import { asWord, FOOTER, NOT_A_NAME, TITLE } from "./roster-words.ts";

// Guesses which columns and rows of a paste are pupils. Only what is certain is left out unasked: a known heading and
// the title above it, a known footer, and a spare numbered row. Anything else that is odd gives a doubt, and then the
// guess only decides what is ticked when the teacher first sees the table.

const MOST_TITLE_ROWS = 5;
/** Few Chinese names are longer than this. */
const LONGEST_HAN_NAME = 4;

type Verdict = "pupil" | "likely" | "unlikely" | "skipped";

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export function guessTicks(rows: readonly Row[]): { ticks: Ticks; doubt?: Doubt } {
  const at = rows.slice(0, MOST_TITLE_ROWS + 1).findIndex(isHeading);
  const heading: Row | undefined = rows[at];
  const body = rows
    .slice(at + 1)
    .filter(
      (row) => !FOOTER.test(asWord(filled(row)[0])) && filled(row).join() !== (heading && filled(heading).join()),
    );
  const { isClear, ...columns } = guessColumns(heading, body);
  const verdicts = [
    ...rows.slice(0, Math.max(at, 0)).map((row) => ({ row, verdict: judgeTitle(row, rows[at]) })),
    ...judgeRows(body, columns, !!heading),
  ];
  const lines = verdicts
    .filter(({ verdict }) => verdict === "pupil" || verdict === "likely")
    .map(({ row }) => row.line);
  const ticks = { ...columns, lines };
  if (!isClear) return { ticks, doubt: { code: "columns" } };
  const odd = verdicts.find(({ verdict }) => verdict === "likely" || verdict === "unlikely")?.row;
  return { ticks, doubt: odd && { code: "line", line: odd.line, text: excerpt(filled(odd).join(" ")) } };
}

/** A row above the heading is a title if it reads like one, or is too short to be a row of the table. */
function judgeTitle(row: Row, heading: Row): Verdict {
  return filled(row).length < filled(heading).length || TITLE.test(filled(row).join(" ")) ? "skipped" : "unlikely";
}

function judgeRows(body: readonly Row[], columns: Columns, isHeaded: boolean): { row: Row; verdict: Verdict }[] {
  const read = body.map((row) => ({ row, entries: entriesIn(row, columns).filter(({ name }) => name) }));
  const named = read.filter(({ entries }) => entries.length > 0);
  const names = named.flatMap(({ entries }) => entries.map(({ name }) => name));
  const allHaveDigits = names.every((name) => /\p{Nd}/u.test(name));
  const isNumbered = named.some(({ entries }) => entries.some(({ number }) => number));

  function judge(row: Row, entries: Entry[]): Verdict {
    if (entries.length === 0) {
      // A gradebook puts its points and dates between the heading and the first pupil, in rows that begin empty.
      const isPreamble = isHeaded && !row.cells[0] && row.line < named[0]?.row.line;
      const isSpare = filled(row).every(numberIn) || NOT_A_NAME.test(asWord(filled(row)[0]));
      return isPreamble || isSpare ? "skipped" : "unlikely";
    }
    if (entries.every(({ name }) => NOT_A_NAME.test(asWord(name)))) return "skipped";
    if (entries.some(({ name, number }) => TITLE.test(name) || (number && !numberIn(number)))) return "unlikely";
    const [{ name, number }] = entries;
    if (row === named[0].row && !isHeaded && !number && standsOut(name, names.slice(entries.length))) return "unlikely";
    if (!allHaveDigits && entries.every((entry) => numberIn(entry.name))) return "unlikely";
    if (!allHaveDigits && entries.some((entry) => /\p{Nd}/u.test(entry.name))) return "likely";
    if (entries.some((entry) => /[;；，、|]|\d,|,\d/.test(entry.name))) return "likely";
    return isNumbered && !isHeaded && !number ? "likely" : "pupil";
  }
  return read.map(({ row, entries }) => ({ row, verdict: judge(row, entries) }));
}

/** Whether a first line has another shape than the names below it, as a title has. */
function standsOut(first: string, others: string[]): boolean {
  if (others.length < 2) return false;
  const isLong = (name: string) => /\p{sc=Han}/u.test(name) && [...name].length > LONGEST_HAN_NAME;
  if (isLong(first)) return !most(others, isLong);
  if (isHan(first)) return false;
  const words = (name: string) => name.split(" ").length;
  return others.every((name) => words(name) > 1)
    ? words(first) === 1
    : words(first) > 1 && others.every((name) => words(name) === 1);
}
