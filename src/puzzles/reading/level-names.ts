import type { Level } from "../puzzle.ts";
import { LEVELS } from "../registry/levels.ts";
import { tidy } from "./tidy.ts";

const fold = (name: string): string =>
  tidy(name)
    .toLowerCase()
    .normalize("NFD")
    // Two numbers must not run together, or "Opening 7-9" would be Opening 79.
    .replace(/(?<=\d)[\s_-]+(?=\d)/g, "~")
    .replace(/[\s_\p{M}-]/gu, "");

function namesOf({ slug, names, aliases = [], opening }: Level): string[] {
  return [
    slug,
    ...aliases,
    ...Object.values(names ?? {}),
    ...(opening ? ["关", "關", "局"].map((word) => `第${opening}${word}`) : []),
  ];
}

const byName = new Map(LEVELS.flatMap((level) => namesOf(level).map((name) => [fold(name), level] as const)));

/** The level with this slug, or this name in any language, with or without its number in a list. */
export function levelNamed(text: string): Level | undefined {
  return byName.get(fold(text).replace(/^\d+[.,)]|\.$/g, ""));
}
