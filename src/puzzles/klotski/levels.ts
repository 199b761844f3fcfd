import named from "./named.json" with { type: "json" };
import pars from "./pars.json" with { type: "json" };

export interface Level {
  readonly slug: string;
  /** Canonical board text. */
  readonly board: string;
  readonly names: { readonly en: string; readonly "zh-Hans": string; readonly "zh-Hant": string };
  readonly campaign?: boolean;
  /** Written by `npm run pars`. Until then, a new level's par is searched for like any other board's. */
  readonly par?: number;
}

/** Traditional layouts, as collected at fayaa.com: the campaign first, then the rest from easy to hard. */
export const LEVELS: readonly Level[] = named.map((level) => ({
  ...level,
  par: (pars as Record<string, number>)[level.slug],
}));

const bySlug = new Map(LEVELS.map((level) => [level.slug, level]));
const byBoard = new Map(LEVELS.map((level) => [level.board, level]));

export function findLevel(slug: string | null): Level | undefined {
  return slug === null ? undefined : bySlug.get(slug);
}

export function levelOf(board: string): Level | undefined {
  return byBoard.get(board);
}

/** The first level after this one that has not been cleared, going round; failing that, simply the next. */
export function nextLevel(level: Level, cleared: ReadonlySet<string>): Level {
  const index = LEVELS.indexOf(level);
  const onward = [...LEVELS.slice(index + 1), ...LEVELS.slice(0, index)];
  return onward.find(({ slug }) => !cleared.has(slug)) ?? onward[0];
}
