import { excerpt, type Result } from "../board/problem.ts";
import { LONGEST_NAME } from "./names.ts";
import { isHan, numberIn, type Row } from "./roster-cells.ts";

/** What several columns of names are: lists side by side, or parts of one name, read from the left or from the right. */
export const LAYOUTS = ["lists", "forwards", "backwards"] as const;

export interface Columns {
  names: number[];
  /** The columns of seat numbers or student numbers. */
  seats: number[];
  layout: (typeof LAYOUTS)[number];
}

/** Which parts of a paste are pupils. They are guessed at first, and the teacher's own once the table has been shown. */
export interface Ticks extends Columns {
  lines: number[];
}

/** Why the teacher is shown the table. */
export type Doubt =
  | { code: "columns" | "namesakes" | "noneTicked" | "unpaired" }
  | { code: "line"; line: number; text: string }
  | { code: "longName" | "longNumber"; line: number; text: string; most: number }
  | { code: "tooMany"; most: number };

/** One pupil as the paste has them. */
export interface Entry {
  /** The line and the column, by which a form refers to this entry. */
  place: string;
  line: number;
  name: string;
  number: string | null;
  /** The name with its number, in the order written. */
  full: string;
}

/** Each list's name and number in this row. Either may be empty. */
export function entriesIn({ line, cells }: Row, { names, seats, layout }: Columns): Entry[] {
  const lists = layout === "lists" ? names.map((column) => [column]) : [names];
  return lists.map((columns, list) => {
    const parts = (layout === "backwards" ? columns.toReversed() : columns).map((at) => cells[at]).filter(Boolean);
    const name = parts.join(parts.every(isHan) ? "" : " ");
    const written = cells[seats[list]];
    const number = written ? (numberIn(written) ?? written) : null;
    const full = (seats[list] < columns[0] ? [number, name] : [name, number]).filter(Boolean).join(" ");
    return { place: `${line}-${columns[0]}`, line, name, number, full };
  });
}

export function tooLong(code: "longName" | "longNumber", line: number, text: string): Doubt | undefined {
  return [...text].length > LONGEST_NAME ? { code, line, text: excerpt(text), most: LONGEST_NAME } : undefined;
}

const byNumber = new Intl.Collator("en", { numeric: true });

/** The ticked pupils in order. Lists side by side are read across, unless their numbers give the order. */
export function readTicked(rows: readonly Row[], ticks: Ticks): Result<Entry[], Doubt> {
  const entries = rows
    .filter(({ line }) => ticks.lines.includes(line))
    .flatMap((row) => entriesIn(row, ticks))
    .filter(({ name }) => name);
  if (entries.length === 0) return { problem: { code: "noneTicked" } };
  const lists = ticks.layout === "lists" ? ticks.names.length : 1;
  if (ticks.seats.length > 0 && ticks.seats.length !== lists) return { problem: { code: "unpaired" } };
  for (const { line, number } of entries) {
    const problem = tooLong("longNumber", line, number ?? "");
    if (problem) return { problem };
  }
  if (lists > 1 && entries.every(({ number }) => number))
    entries.sort((a, b) => byNumber.compare(a.number ?? "", b.number ?? ""));
  return { value: entries };
}
