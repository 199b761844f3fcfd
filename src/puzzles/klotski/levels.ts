import type { Level } from "../puzzle.ts";
import named from "./named.json" with { type: "json" };
import openings from "./openings.json" with { type: "json" };
import pars from "./pars.json" with { type: "json" };

const CHAPTER_LENGTH = 32;

function toLevel(listed: Omit<Level, "puzzle" | "par">): Level {
  return { ...listed, puzzle: "klotski", par: (pars as Record<string, number>)[listed.slug] };
}

/** Traditional layouts, as collected at fayaa.com: the campaign first, then the rest from easy to hard. */
export const NAMED_LEVELS: readonly Level[] = named.map(toLevel);

export const OPENINGS: readonly Level[] = openings.map((board, i) =>
  toLevel({ slug: `opening-${i + 1}`, board, opening: i + 1, chapter: Math.floor(i / CHAPTER_LENGTH) + 1 }),
);

export const CHAPTERS: readonly (readonly Level[])[] = Array.from(
  { length: OPENINGS.length / CHAPTER_LENGTH },
  (_, i) => OPENINGS.filter(({ chapter }) => chapter === i + 1),
);
