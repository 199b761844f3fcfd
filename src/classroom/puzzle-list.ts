import { exercisesNamed, lessonNamed } from "../learning/lesson-names.ts";
import { BoardList, type Listed } from "../puzzles/reading/board-list.ts";
import { levelNamed } from "../puzzles/reading/level-names.ts";
import { readBoard } from "../puzzles/reading/reader.ts";
import { tidy } from "../puzzles/reading/tidy.ts";
import { inPlainForm, levelsInRange, missingFrom, withoutMarker } from "./list-words.ts";
import { cleanName } from "./names.ts";

// A teacher's list of puzzles, as text: a puzzle a line, several levels and sizes on one, or a grid on several.

export interface ListEntry {
  line: number;
  text: string;
  /** From "name: board". */
  name?: string;
}

const SIZE = /^\s*(?:\S*\/[a-z]+\/)?(\d+\s*[x×*]\s*\d+)\s*$/i;

/** The size that this text is, alone or at the end of its menu's link. */
export function sizeIn(text: string): string | undefined {
  return SIZE.exec(inPlainForm(text) ?? tidy(text))?.[1];
}

/** The number in "30 moves" or "30步", which asks for a fresh board of that length. */
export function lengthIn(text: string): number | undefined {
  const found = /^\s*(\d{1,4})[\s-]*(?:moves?|步)\s*$/i.exec(text.normalize("NFKC"));
  return found ? Number(found[1]) : undefined;
}

export function listLines(list: string): string[] {
  return list.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

export function listEntries(list: string): ListEntry[] {
  const boards = new BoardList((typed) => entriesOn({ line: 0, text: typed }).some(({ text }) => isInWords(text)));
  const listed = [...listLines(list).flatMap((line) => boards.add(line)), ...boards.end()];
  return listed.flatMap((entry) => (entry.text.includes("\n") ? gridEntry(entry) : entriesOn(entry)));
}

/** Whether a text means something by itself, and so is not a grid's title. */
function isInWords(text: string): boolean {
  return !!(tickValue(text) || exercisesNamed(text) || inPlainForm(text));
}

/** A row of tiles can begin as a numbered line does, so a marker goes only where a whole entry is left. */
function unmarked(line: string): string {
  const rest = withoutMarker(line);
  if (rest === line) return line;
  const [, named = rest] = rest.split(/[:：](?!\/\/)/);
  const isEntry =
    splitLevels(tidy(named)).every(isInWords) ||
    missingFrom(rest) ||
    (rest.includes("/") && !readBoard(line).value && readBoard(named).value);
  return isEntry ? rest : line;
}

function gridEntry({ line, text }: Listed): ListEntry {
  const name = /^([^:：\n]+)[:：] *\n/.exec(text)?.[1];
  return { line, text, name: (name && !sizeIn(name) && cleanName(name)) || undefined };
}

function entriesOn({ line, text: marked }: Listed): ListEntry[] {
  const typed = unmarked(marked);
  // The colon of a link, of a port or of "3x3:1,2,…" does not end a name.
  const [, name, rest] = /^([^:：]+)[:：](?!\/\/|\d+\/[a-z])(.*\S.*)$/.exec(typed) ?? [];
  const isNamed = name !== undefined && !sizeIn(name);
  const texts = splitLevels(tidy(isNamed ? rest.trim() : typed));
  return texts.map((text) => ({ line, text, name: (isNamed && texts.length === 1 && cleanName(name)) || undefined }));
}

/** A level's slug, a lesson's id, a size as "4x4" or a length as "30 moves". Undefined for a board or a link. */
export function tickValue(typed: string): string | undefined {
  const text = inPlainForm(typed) ?? typed;
  const length = lengthIn(text);
  if (length !== undefined) return `${length} moves`;
  return levelNamed(text)?.slug ?? lessonNamed(text)?.id ?? sizeIn(text)?.replace(/\s*[x×*]\s*/i, "x");
}

function splitLevels(text: string): string[] {
  if (tickValue(text)) return [text];
  const range = levelsInRange(text);
  if (range) return range;
  const parts = text
    .split(/[,;\t]/)
    .flatMap((part) => (tickValue(part) ? part : part.split(" ")))
    .filter((part) => part.trim());
  return parts.length > 1 && parts.every(tickValue) ? parts : [text];
}

/** Takes out the lines that were unticked, and adds the new ones at the end. The rest keep their order. */
export function withTicks(list: string, unticked: readonly string[], added: readonly string[]): string {
  if (unticked.length + added.length === 0) return list;
  const kept = listLines(list.trimEnd()).filter((line) => !unticked.includes(tickValue(line) ?? line.trim()));
  return [...(kept.some((line) => line.trim()) ? kept : []), ...added].join("\n");
}
