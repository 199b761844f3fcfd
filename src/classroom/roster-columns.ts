import { filledColumns, isHan, most, numberIn, type Row } from "./roster-cells.ts";
import type { Columns } from "./roster-ticks.ts";
import { asWord, FAMILY_HEADING, GIVEN_HEADING, NAME_HEADING, NUMBER_HEADINGS } from "./roster-words.ts";

export interface ColumnGuess extends Columns {
  isClear: boolean;
}

const cellsOf = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column]).filter(Boolean);

/** Half are enough, since a short list may have a heading that we do not know. */
function holdsNumbers(rows: readonly Row[], column: number): boolean {
  const cells = cellsOf(rows, column);
  return cells.length > 0 && !most(cells, (cell) => !numberIn(cell));
}

export function isHeading({ cells }: Row): boolean {
  const words = cells.filter(Boolean).map(asWord);
  // "Pupil 1" is a pupil.
  if (words.length === 2 && words.some(numberIn)) return false;
  const has = (heading: RegExp) => words.some((word) => heading.test(word));
  return has(NAME_HEADING) || (has(GIVEN_HEADING) && has(FAMILY_HEADING));
}

/** Finds the columns of names and numbers in the rows below a heading, or in a paste that has none. */
export function guessColumns(heading: Row | undefined, body: readonly Row[]): ColumnGuess {
  const words = heading?.cells.map(asWord) ?? [];
  if (words.filter(Boolean).length < 2) return byContent(body);
  // A cell under no heading may be a second list, or half of a name that a comma has cut.
  const fits = filledColumns(body).every((at) => words[at] || (at < words.length && holdsNumbers(body, at)));
  return fits ? byHeading(words, body) : { ...byContent(body), isClear: false };
}

function byHeading(words: string[], body: readonly Row[]): ColumnGuess {
  const under = (heading: RegExp) => words.flatMap((word, column) => (heading.test(word) ? column : []));
  const [whole, given, family] = [NAME_HEADING, GIVEN_HEADING, FAMILY_HEADING].map(under);
  const numbered = NUMBER_HEADINGS.map((heading) => under(heading).filter((column) => holdsNumbers(body, column)));
  const seats = numbered.find((columns) => columns.length > 0) ?? [];
  // A spreadsheet may have turned long student numbers into "2.03E+11". They must not be dropped without a word.
  const losesNumbers = seats.length === 0 && NUMBER_HEADINGS.flatMap(under).some((at) => cellsOf(body, at).length > 0);

  if (family.length > 0) {
    const first = given[0] ?? whole[0];
    const familyFirst = most(cellsOf(body, family[0]), isHan);
    return {
      names: [first, family[0]].sort((a, b) => a - b),
      seats: seats.slice(0, 1),
      layout: family[0] < first === familyFirst ? "forwards" : "backwards",
      isClear: !losesNumbers && given.length === 1 && family.length === 1,
    };
  }
  const names = whole.filter((column) => words[column] === words[whole[0]]);
  // Lists side by side repeat all their headings. Otherwise a second column of names may be the parents'.
  const filled = words.filter(Boolean);
  const repeats = filled.every((word, i) => word === filled[i % (filled.length / names.length)]);
  return {
    names,
    seats: seats.slice(0, names.length),
    layout: "lists",
    isClear: !losesNumbers && repeats && names.length === whole.length,
  };
}

/** Without headings, only one column of names is clear, with or without a column of numbers that all differ. */
function byContent(rows: readonly Row[]): ColumnGuess {
  const columns = filledColumns(rows);
  if (columns.length < 2) return { names: columns, seats: [], layout: "lists", isClear: true };
  const isVaried = (column: number) => new Set(cellsOf(rows, column)).size === cellsOf(rows, column).length;
  const seats = columns.filter((column) => holdsNumbers(rows, column) && isVaried(column));
  const others = columns.filter((column) => !holdsNumbers(rows, column));
  const likely = others.filter((column) => most(cellsOf(rows, column), (cell) => /^[^\d@]{2,}$/.test(cell)));
  const names = likely.length > 0 ? likely : others.slice(0, 1);
  const isParts =
    names.length === 2 && seats.length < 2 && most(cellsOf(rows, names[0]), (cell) => /^[a-z]\S*$/i.test(cell));
  const lists = isParts ? 1 : names.length;
  return {
    names,
    seats: seats.length < lists ? [] : seats.slice(0, lists),
    layout: isParts ? "forwards" : "lists",
    isClear: columns.length === 2 && seats.length === 1 && names.length === 1,
  };
}
