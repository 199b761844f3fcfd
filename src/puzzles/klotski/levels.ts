import type { Level } from "../puzzle.ts";
import courtyards from "./blocks/courtyards.json" with { type: "json" };
import world from "./blocks/world.json" with { type: "json" };
import named from "./named.json" with { type: "json" };
import openings from "./openings.json" with { type: "json" };
import pars from "./pars.json" with { type: "json" };

const CHAPTER_LENGTH = 32;
const COURTYARDS_A_THEME = 10;

function toLevel(listed: Omit<Level, "puzzle" | "par">): Level {
  return { ...listed, puzzle: "klotski", par: (pars as Record<string, number>)[listed.slug] };
}

/** Traditional layouts, as collected at fayaa.com: the campaign first, then the rest from easy to hard. */
export const NAMED_LEVELS: readonly Level[] = named.map((level) => {
  const abroad = world.filter(({ board }) => board === level.board);
  return toLevel({
    ...level,
    aliases: abroad.flatMap(({ slug, names, aliases }) => [slug, ...Object.values(names), ...aliases]),
  });
});

export const OPENINGS: readonly Level[] = openings.map((board, i) =>
  toLevel({ slug: `opening-${i + 1}`, board, opening: i + 1, chapter: Math.floor(i / CHAPTER_LENGTH) + 1 }),
);

export const CHAPTERS: readonly (readonly Level[])[] = Array.from(
  { length: OPENINGS.length / CHAPTER_LENGTH },
  (_, i) => OPENINGS.filter(({ chapter }) => chapter === i + 1),
);

/** A well-known puzzle from another country. One that is also a traditional layout leads to that layout's level. */
export interface Classic {
  slug: string;
  names: NonNullable<Level["names"]>;
  year: number;
  level: Level;
}

export const WORLD: readonly Classic[] = world.map(({ year, ...listed }) => {
  const level = NAMED_LEVELS.find(({ board }) => board === listed.board) ?? toLevel({ ...listed, shelf: "world" });
  return { slug: listed.slug, names: listed.names, year, level };
});

const ALL_COURTYARDS = courtyards.map((board: string, i) => {
  const names = { en: `Courtyard ${i + 1}`, "zh-Hans": `庭院 ${i + 1}`, "zh-Hant": `庭院 ${i + 1}` };
  return toLevel({ slug: `courtyard-${i + 1}`, board, names, shelf: "courtyards" });
});

/** Our own block puzzles, by theme. */
export const COURTYARDS: readonly (readonly Level[])[] = Array.from(
  { length: ALL_COURTYARDS.length / COURTYARDS_A_THEME },
  (_, i) => ALL_COURTYARDS.slice(i * COURTYARDS_A_THEME, (i + 1) * COURTYARDS_A_THEME),
);

export const ALL_LEVELS: readonly Level[] = [
  ...NAMED_LEVELS,
  ...OPENINGS,
  ...ALL_COURTYARDS,
  ...WORLD.map(({ level }) => level).filter(({ shelf }) => shelf),
];
