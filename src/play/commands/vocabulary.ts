import type { Board } from "../../board/board.ts";
import type { Direction } from "../../board/direction.ts";
import { letterOf } from "../../board/letters.ts";
import type { Keyword } from "./command.ts";

/** The words of every language, in the form that `squeeze` gives. */
export interface Vocabulary {
  keywords: ReadonlyMap<string, Keyword>;
  directions: ReadonlyMap<string, Direction>;
  /** From a spoken name to a piece's name, or to "soldier" for all of them. */
  pieces: ReadonlyMap<string, string>;
  /** What a lettered piece's shape is called. It is empty for any other piece. */
  shapesOf(piece: string): string[];
  /** Each captures the row's number, the column's letter or number, or the piece's name. */
  row: readonly RegExp[];
  column: readonly RegExp[];
  where: readonly RegExp[];
  /** Each matches the end of a spoken move, and captures the cell that it leads to. */
  destination: readonly RegExp[];
  /** Words that add nothing, such as "move". */
  filler: RegExp;
  numerals: string;
}

/** Normalises typed text: folds letter case and full-width forms, and removes spaces and punctuation. */
export function squeeze(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}\p{Cf}]+/gu, "");
}

export function findPieces(board: Board, spoken: string, words: Vocabulary): number[] {
  const wanted = words.pieces.get(spoken) ?? spoken;
  const answersTo = (name: string) => {
    // A lettered piece is called by its shape, its letter or both.
    const letter = letterOf(name).toLowerCase();
    const byShape = words.shapesOf(name).some((shape) => [shape, letter, shape + letter].includes(spoken));
    return byShape || name === wanted || name.startsWith(`${wanted}-`);
  };
  return board.pieces.flatMap(({ name }, index) => (answersTo(name) ? [index] : []));
}
