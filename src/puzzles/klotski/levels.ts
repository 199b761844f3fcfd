import named from "./named.json" with { type: "json" };
import openings from "./openings.json" with { type: "json" };
import pars from "./pars.json" with { type: "json" };

export interface Level {
  readonly slug: string;
  /** Canonical board text. */
  readonly board: string;
  /** A traditional layout has names; an opening has its number on the ladder, from 1. */
  readonly names?: { readonly en: string; readonly "zh-Hans": string; readonly "zh-Hant": string };
  readonly opening?: number;
  readonly campaign?: boolean;
  /** Written by `npm run pars`. Until then, a new level's par is searched for, and it earns no points. */
  readonly par?: number;
}

const withPar = (level: Level): Level => ({ ...level, par: (pars as Record<string, number>)[level.slug] });

/** Traditional layouts, as collected at fayaa.com: the campaign first, then the rest from easy to hard. */
export const NAMED_LEVELS: readonly Level[] = named.map(withPar);
export const OPENINGS: readonly Level[] = openings.map((board, i) =>
  withPar({ slug: `opening-${i + 1}`, board, opening: i + 1 }),
);
export const LEVELS: readonly Level[] = [...NAMED_LEVELS, ...OPENINGS];

const CHAPTER_LENGTH = 32;
export const CHAPTERS: readonly (readonly Level[])[] = Array.from(
  { length: OPENINGS.length / CHAPTER_LENGTH },
  (_, i) => OPENINGS.slice(i * CHAPTER_LENGTH, (i + 1) * CHAPTER_LENGTH),
);

/** Counted from 1. */
export function chapterOf(opening: number): number {
  return Math.ceil(opening / CHAPTER_LENGTH);
}

const bySlug = new Map(LEVELS.map((level) => [level.slug, level]));
const byBoard = new Map(LEVELS.map((level) => [level.board, level]));

export function findLevel(slug: string | null): Level | undefined {
  return slug === null ? undefined : bySlug.get(slug);
}

export function levelOf(board: string): Level | undefined {
  return byBoard.get(board);
}

/** The first level after this one that has not been cleared, going round; failing that, simply the next. */
export function nextLevel(level: Level, cleared: { has(slug: string): boolean }): Level {
  const index = LEVELS.indexOf(level);
  const onward = [...LEVELS.slice(index + 1), ...LEVELS.slice(0, index)];
  return onward.find(({ slug }) => !cleared.has(slug)) ?? onward[0];
}
