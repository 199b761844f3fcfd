import { DIRECTIONS } from "../board/direction.ts";
import { shapeKindOf } from "../board/letters.ts";
import type { Keyword } from "../play/commands/command.ts";
import { squeeze, type Vocabulary } from "../play/commands/vocabulary.ts";
import { ALL_PUZZLES } from "../puzzles/registry/puzzles.ts";
import { PLAIN } from "../puzzles/with-goal.ts";
import { CATALOGUES } from "./languages.ts";

const catalogues = Object.values(CATALOGUES);
const commands = catalogues.map((t) => t.commands);
const MOST_SOLDIERS = 14;
const NUMERALS = "一二三四五六七八九十";

function lookUp<T>(entries: [meaning: T, words: readonly string[]][]): Map<string, T> {
  const pairs = entries.flatMap(([meaning, words]) => words.map((word): [string, T] => [squeeze(word), meaning]));
  // Longest first, so that "向下" is found before "下".
  return new Map(pairs.sort((a, b) => b[0].length - a[0].length));
}

const soldierWords = commands.flatMap(({ soldier }) => soldier);
const soldiers = Array.from({ length: MOST_SOLDIERS }, (_, i): [string, string[]] => [
  `soldier-${i + 1}`,
  soldierWords.flatMap((word) => [word + (i + 1), word + (NUMERALS[i] ?? i + 1)]),
]);

/** The command box takes every language, whichever the page is in. */
export const VOCABULARY: Vocabulary = {
  keywords: lookUp(commands.flatMap(({ keywords }) => Object.entries(keywords) as [Keyword, string[]][])),
  directions: lookUp(DIRECTIONS.map((direction) => [direction, commands.flatMap((c) => c.directions[direction])])),
  pieces: lookUp([
    ...[PLAIN, ...ALL_PUZZLES.flatMap(({ namedPieces }) => namedPieces)].map((name): [string, string[]] => [
      name,
      catalogues.map((t) => t.board.name(name)),
    ]),
    ["soldier", soldierWords],
    ...soldiers,
  ]),
  shapesOf(piece) {
    const kind = shapeKindOf(piece);
    return kind ? catalogues.map((t) => squeeze(t.board.shape(kind))) : [];
  },
  row: commands.flatMap(({ row }) => row),
  column: commands.flatMap(({ column }) => column),
  destination: commands.map(({ destination }) => destination),
  where: commands.flatMap(({ where }) => where),
  filler: new RegExp(commands.map(({ filler }) => filler.source).join("|"), "g"),
  numerals: NUMERALS,
};
