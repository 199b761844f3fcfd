import { lessonNamed } from "../learning/lesson-names.ts";
import { levelNamed } from "../puzzles/reading/level-names.ts";
import { isBlank, tidy } from "../puzzles/reading/typed-rows.ts";
import { cleanName } from "./names.ts";

// A teacher's list of puzzles, as text: a puzzle a line, or several levels and sizes on one.

export interface ListEntry {
  line: number;
  text: string;
  /** From "name: board". */
  name?: string;
}

const SIZE = /^\s*(?:\S*\/[a-z]+\/)?(\d+\s*[x×*]\s*\d+)\s*$/i;

/** The size that this text is, alone or at the end of its menu's link. */
export function sizeIn(text: string): string | undefined {
  return SIZE.exec(tidy(text))?.[1];
}

export function listLines(list: string): string[] {
  return list.split(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/);
}

export function listEntries(list: string): ListEntry[] {
  return listLines(list).flatMap((typed, index) => {
    const line = index + 1;
    if (isBlank(tidy(typed))) return [];
    // The colon of a link, of a port or of "3x3:1,2,…" does not end a name.
    const [, name, rest] = /^([^:：]+)[:：](?!\/\/|\d+\/[a-z])(.*\S.*)$/.exec(typed) ?? [];
    const isNamed = name !== undefined && !sizeIn(name);
    const texts = splitLevels(tidy(isNamed ? rest.trim() : typed));
    return texts.map((text) => ({ line, text, name: (isNamed && texts.length === 1 && cleanName(name)) || undefined }));
  });
}

/** A level's slug, a lesson's id, or a size as "4x4"; undefined for a board or a link. */
export function tickValue(text: string): string | undefined {
  return levelNamed(text)?.slug ?? lessonNamed(text)?.id ?? sizeIn(text)?.replace(/\s*[x×*]\s*/i, "x");
}

function splitLevels(text: string): string[] {
  if (tickValue(text)) return [text];
  const parts = text
    .split(/[,;\t]/)
    .flatMap((part) => (tickValue(part) ? part : part.split(" ")))
    .filter((part) => part.trim());
  return parts.length > 1 && parts.every(tickValue) ? parts : [text];
}

/** Takes out the lines that were unticked, and adds the new ones at the end. The rest keep their order. */
export function withTicks(list: string, unticked: readonly string[], added: readonly string[]): string {
  if (unticked.length + added.length === 0) return list;
  const kept = listLines(list.trimEnd()).filter((line) => !unticked.includes(tickValue(line) ?? ""));
  return [...(kept.some((line) => line.trim()) ? kept : []), ...added].join("\n");
}
