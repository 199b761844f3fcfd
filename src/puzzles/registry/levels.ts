import type { Level, Setup } from "../puzzle.ts";
import { ALL_PUZZLES } from "./puzzles.ts";

export const LEVELS: readonly Level[] = ALL_PUZZLES.flatMap(({ levels }) => levels);

const bySlug = new Map(LEVELS.flatMap((level) => [level.slug, ...(level.aliases ?? [])].map((slug) => [slug, level])));
const byBoard = new Map(LEVELS.map((level) => [level.board, level]));
const firstLevels = new Map(
  LEVELS.filter(({ chapter }, i) => chapter !== LEVELS[i - 1]?.chapter).map(({ slug, chapter }) => [slug, chapter]),
);

export function findLevel(slug: string): Level | undefined {
  return bySlug.get(slug);
}

/** The chapter of which this level is the first. */
export function chapterOpenedBy(slug: string): number | undefined {
  return firstLevels.get(slug);
}

export function levelWithBoard(canonicalText: string): Level | undefined {
  return byBoard.get(canonicalText);
}

/** The level that starts from this board, if one does. */
export function levelOf({ puzzle, board }: Setup): Level | undefined {
  return puzzle.levels.length ? byBoard.get(puzzle.writeBoard(board)) : undefined;
}

/** The first level after this one that has not been cleared, going round; failing that, simply the next. */
export function nextLevel(level: Level, cleared: { has(slug: string): boolean }): Level {
  const index = LEVELS.indexOf(level);
  const onward = [...LEVELS.slice(index + 1), ...LEVELS.slice(0, index)];
  return onward.find(({ slug }) => !cleared.has(slug)) ?? onward[0];
}
