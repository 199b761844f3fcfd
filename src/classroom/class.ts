import type { Par } from "../puzzles/solver.ts";

export const MOST_PUZZLES = 20;
export const MOST_PUPILS = 200;
export const CLASS_DAYS = 90;
export const LONGEST_NAME = 24;
export const LONGEST_TITLE = 60;

export interface ClassPuzzle {
  /** Canonical text. A number size is dealt once, and kept here as a board. */
  board: string;
  par: NonNullable<Par>;
}

export interface Class {
  /** A digest of the teacher's secret, which is itself never stored. */
  id: string;
  code: string;
  title: string;
  puzzles: ClassPuzzle[];
  hints: boolean;
  ranking: boolean;
  locked: boolean;
  expiresAt: number;
}

export const SWITCHES = ["hints", "ranking", "locked"] as const;

/** What a teacher can do to a class and then be told of. */
export const CLASS_CHANGES = [...SWITCHES, "release", "remove"] as const;
export type ClassChange = (typeof CLASS_CHANGES)[number];

export interface Pupil {
  id: string;
  name: string;
  /** The browser that holds this name, if any does. */
  player: string | null;
  /** Whether the teacher has freed the name for whoever types it next. */
  released: boolean;
}

export interface Seat {
  pupil: Pupil;
  class: Class;
}

/** Without 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
const CODE_LETTERS = "3479ACEFHJKMNPRTWXY";
const CODE_LENGTH = 6;

export function newCode(randomBelow: (limit: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomBelow(CODE_LETTERS.length)]).join("");
}

/** A code as typed, in any case or width and with any spacing; undefined if it cannot be one. */
export function readCode(text: string): string | undefined {
  const code = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");
  return code.length === CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : undefined;
}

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
