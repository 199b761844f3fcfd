/** Leaves out characters that are easily confused: 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
const CODE_LETTERS = "3479ACEFHJKMNPRTWXY";

export const CLASS_CODE_LENGTH = 6;
export const PERSONAL_CODE_LENGTH = 12;

export function newCode(length: number, randomBelow: (limit: number) => number): string {
  return Array.from({ length }, () => CODE_LETTERS[randomBelow(CODE_LETTERS.length)]).join("");
}

/** A code as typed, in any case or width and with any spacing; undefined if it cannot be one. */
export function readCode(text: string, length: number = CLASS_CODE_LENGTH): string | undefined {
  const code = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");
  return code.length === length && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : undefined;
}
