/** Leaves out characters that are easily confused: 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V. */
const CODE_LETTERS = "3479ACEFHJKMNPRTWXY";

// The lengths differ, so that one box can take any code.
export const RACE_CODE_LENGTH = 5;
export const CLASS_CODE_LENGTH = 6;
export const PERSONAL_CODE_LENGTH = 12;

const KINDS = { race: RACE_CODE_LENGTH, class: CLASS_CODE_LENGTH, personal: PERSONAL_CODE_LENGTH };
/** Where our links hold a code. The host is not checked, since one site may go by several names. */
const CODE_IN_LINK = /(?:\/races\/|\/classes\/|[?&#]code=)([a-z\d-]+)/i;

export interface TypedCode {
  kind: keyof typeof KINDS;
  /** In capitals, with no spacing. It may hold a character that no code has. */
  code: string;
  wasInLink: boolean;
}

export function newCode(length: number, randomBelow: (limit: number) => number): string {
  return Array.from({ length }, () => CODE_LETTERS[randomBelow(CODE_LETTERS.length)]).join("");
}

/** A code as typed, in any case or width and with any spacing; undefined if it cannot be one. */
export function readCode(text: string, length: number = CLASS_CODE_LENGTH): string | undefined {
  const code = tidy(text);
  return code.length === length && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : undefined;
}

/** Tells a code's kind by its length. The text may also be one of our links, or a message that holds one. */
export function readAnyCode(text: string): TypedCode | undefined {
  const inLink = CODE_IN_LINK.exec(text.normalize("NFKC"))?.[1];
  const code = tidy(inLink ?? text);
  const kind = (["race", "class", "personal"] as const).find((each) => KINDS[each] === code.length);
  return kind && { kind, code, wasInLink: inLink !== undefined };
}

function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "");
}
