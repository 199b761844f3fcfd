import { mayBeGap } from "./gap-marks.ts";
import { levelNamed } from "./level-names.ts";

// Finds the lines above and below a board that could be a title or a note. Whether one of them could also be a
// row depends on the board's cells, so row-like.ts judges that once they are known.

const MOST_ABOVE = 4;
const MOST_SHORT_ABOVE = 2;
const MOST_BELOW = 2;

export interface Captioned {
  above: string[];
  body: string[];
  below: string[];
}

/** Gives the lines unchanged, and then every version with possible captions removed from the top or the bottom. */
export function withoutCaptions(lines: string[]): Captioned[] {
  let above = 0;
  while (above < Math.min(MOST_ABOVE, lines.length - 1) && mayBeTitle(lines, above)) above++;
  let below = 0;
  while (below < Math.min(MOST_BELOW, lines.length - 1) && isNote(lines[lines.length - 1 - below])) below++;

  const found: Captioned[] = [];
  for (let top = 0; top <= above; top++) {
    for (let bottom = 0; bottom <= below; bottom++) {
      const body = lines.slice(top, lines.length - bottom);
      if (body.length > 0) found.push({ above: lines.slice(0, top), body, below: lines.slice(lines.length - bottom) });
    }
  }
  return found;
}

const symbolsOf = (line: string): string[] => line.match(/[^\s,;|[\](){}-]/gu) ?? [];

/** Whether the line could be a row of four symbols, allowing for one typed by mistake. */
export const isShort = (line: string): boolean => symbolsOf(line).length <= 5;

function mayBeTitle(lines: string[], y: number): boolean {
  const areLevels = levelNamed(lines[y]) && levelNamed(lines[lines.length - 1]);
  return isWords(lines[y]) && !areLevels && lines.slice(0, y + 1).filter(isShort).length <= MOST_SHORT_ABOVE;
}

const isNote = (line: string): boolean => isWords(line) && /\p{L}{5} | \p{L}{5}|:|^(#|\/\/) /u.test(line);

/** Whether the line could be prose: it has a letter, and is neither a row of tiles nor a whole board. */
function isWords(line: string): boolean {
  const words = line.split(/[\s,;|[\](){}]+/).filter(Boolean);
  const tiles = words.filter((word) => /^\d+$/.test(word) || mayBeGap(word));
  // "Level 1 2" is a title, but "NaN,1,2" is a spreadsheet's row.
  const isTiles = tiles.length > words.length / 2 && !/^\W*\p{L}{3,} /u.test(line);
  const holdsBoard = /(\b\d\d?[ ,/[\]-]+){5}|(\S{4}[/-]){4}|^(0x)?[\da-f]{9}$/i.test(line);
  return /\p{L}/u.test(line) && !isTiles && !holdsBoard;
}
