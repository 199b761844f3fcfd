import type { Result } from "../board/problem.ts";

export const LONGEST_NAME = 24;

/** Someone's text on one line, without the invisible characters that could disguise it. The emoji joiner stays. */
export function cleanName(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .trim();
}

/** Two names are the same if they differ only in case, width, spaces or a seat number's leading zeros. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, "")
    .replace(/^0+(?=\d+$)/, "");
}

export function withName<T extends { name: string }>(people: readonly T[], name: string): T | undefined {
  const key = nameKey(name);
  return people.find((person) => nameKey(person.name) === key);
}

export type NameProblem = { code: "noName" } | { code: "longName"; most: number };

export function readName(text: string): Result<string, NameProblem> {
  const name = cleanName(text);
  if (!nameKey(name)) return { problem: { code: "noName" } };
  return [...name].length > LONGEST_NAME ? { problem: { code: "longName", most: LONGEST_NAME } } : { value: name };
}
