import { tidy } from "../puzzles/reading/tidy.ts";
import { LEVEL_PUZZLE_NAME, SIZED_PUZZLE_NAME } from "../puzzles/registry/names.ts";

// The everyday words in which a teacher names a level or a size. Each pattern sees small letters with no spaces.

const NUMERALS = "一二三四五六七八九";
const NUMBER = `(\\d{1,3}|[${NUMERALS}十]{1,3})`;
const LEVEL = new RegExp(`^(?:${LEVEL_PUZZLE_NAME})?(?:(?:level|opening|[关關]卡)#?${NUMBER}|第?${NUMBER}[关關])$`);
const SPAN = `${NUMBER}(?:-|~|to|到第?|至第?)${NUMBER}`;
const RANGE = new RegExp(`^(?:(?:levels?|openings?)${SPAN}|第?${SPAN}[关關])$`);
const sized = (pattern: string) =>
  new RegExp(`^(?:${SIZED_PUZZLE_NAME})?(?:${pattern})的?(?:${SIZED_PUZZLE_NAME}|puzzle|board|[华華]容道)?$`);
const SIZE = sized(`${NUMBER}(?:[x×*]|by|乘以?)${NUMBER}`);
const SIDE = sized(`${NUMBER}[阶階]`);
/** The 15-puzzle and its kin are named for their tiles. */
const TILES = new RegExp(`^(?:the)?(?:${NUMBER}|(fifteen|eight))(?:puzzle|[数數][码碼]|拼[图圖])$`);
const PUZZLE = new RegExp(`^(?:(${SIZED_PUZZLE_NAME})|${LEVEL_PUZZLE_NAME})$`);

const fold = (text: string): string =>
  tidy(text)
    .toLowerCase()
    .replace(/(?<=\d)\s*-\s*(?=\d)/g, "-")
    .replace(/(?<!\d)[\s-]+|[\s-]+(?!\d)|\.$/g, "");

function numberOf(text: string): number {
  if (/\d/.test(text)) return Number(text);
  const digit = (numeral: string, otherwise: number) => (numeral ? NUMERALS.indexOf(numeral) + 1 : otherwise);
  const [tens, ones] = text.split("十");
  return ones === undefined ? (text.length === 1 ? digit(tens, 0) : 0) : digit(tens, 1) * 10 + digit(ones, 0);
}

/** "Level 3" as "opening-3", and "3乘3" or "8 puzzle" as "3x3". Undefined for any other text. */
export function inPlainForm(text: string): string | undefined {
  const folded = fold(text);
  const level = LEVEL.exec(folded);
  if (level) return `opening-${numberOf(level[1] ?? level[2])}`;
  const [, width, height = width] = SIZE.exec(folded) ?? SIDE.exec(folded) ?? [];
  if (width) return `${numberOf(width)}x${numberOf(height)}`;
  const tiles = TILES.exec(folded);
  const side = tiles && Math.sqrt((tiles[1] ? numberOf(tiles[1]) : tiles[2] === "eight" ? 8 : 15) + 1);
  return side && Number.isInteger(side) ? `${side}x${side}` : undefined;
}

/** "Openings 7-9" or "7到9关" as those levels. Undefined for any other text. */
export function levelsInRange(text: string): string[] | undefined {
  const found = RANGE.exec(fold(text));
  const [first, last] = found?.slice(1).filter(Boolean).map(numberOf) ?? [];
  return found && first < last ? Array.from({ length: last - first + 1 }, (_, i) => `opening-${first + i}`) : undefined;
}

/** What is still to be chosen, if the text names only a puzzle. */
export function missingFrom(text: string): "size" | "level" | undefined {
  const found = PUZZLE.exec(fold(text));
  return found ? (found[1] ? "size" : "level") : undefined;
}

/** A line without the number or the bullet that begins it in a list. */
export function withoutMarker(line: string): string {
  return line.replace(/^\s*(?:[(（]?[\d０-９一二三四五六七八九十]{1,2}[.)、．）]|[①-⑳•·*–-])\s*/, "");
}
