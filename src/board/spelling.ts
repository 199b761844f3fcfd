// Spoken aloud, b, d and e are easily confused, so a player may have the columns spelt in the radio alphabet.

const COLUMN_WORDS = "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima".split(" ");

/** "b4" becomes "bravo 4". Move text such as "b4DR" is left alone. */
export function spellColumns(text: string): string {
  return text.replace(/\b([a-l])(\d\d?)\b/g, (_, letter: string, row: string) => {
    return `${COLUMN_WORDS.find((word) => word.startsWith(letter))} ${row}`;
  });
}

export function unspellColumns(text: string): string {
  return text.replace(new RegExp(`\\b(${COLUMN_WORDS.join("|")})(?![a-z])`, "gi"), (word) => word[0]);
}
