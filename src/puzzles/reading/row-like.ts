import { mayBeGap } from "./gap-marks.ts";
import { levelNamed } from "./level-names.ts";

// Any character may stand for a piece, so a short title can look just like a row. Dropping a row would silently give
// another board, so the reader asks about such a line.

/** Whether a line that was taken for a title or a note could instead be one more of these rows. */
export function couldBeRow(caption: string, rows: string[][]): boolean {
  const line = caption.replace(/^> |[[\](){}【】]/g, "").replace(/^ *\|(.*)\| *$/, "$1");
  const cells = rows.flat().filter((cell) => !mayBeGap(cell));
  if (isPlainlyWords(line.trim(), cells.join(" "))) return false;

  const width = Math.max(...rows.map((row) => row.length));
  const longest = Math.max(1, ...cells.map((cell) => [...cell].length));
  const isRow = (parts: string[]) => parts.length === width && areCells(parts, Math.max(2, longest));
  const filled = line.split(/[\s,;|/-]+/).filter(Boolean);
  const fields = line.split(/[\t,;|]/).map((field) => field.trim());
  return isRow(filled) || isRow(fields) || (longest === 1 && fillsRow(line.replace(/[,;/]\s*$/, ""), width));
}

/** A level's name, a size, a heading with its colon, or a word in letters of a sort that the board does not use. */
function isPlainlyWords(line: string, board: string): boolean {
  if (levelNamed(line) || /^[^:]+:$|^\d+ ?[x×] ?\d+$/.test(line)) return true;
  if (/^\p{Lu}\p{Ll}+ ?\d*[,;]*$/u.test(line)) return !/\p{Ll}/u.test(board);
  return /第|(\p{sc=Han})(?!\1)\p{sc=Han}/u.test(line) && !/\p{sc=Han}/u.test(board);
}

/** Whether the parts are short enough to be cells. One may be a slip, such as "NaN", among several that are right. */
function areCells(parts: string[], longest: number): boolean {
  const long = parts.filter((part) => [...part].length > longest && !mayBeGap(part));
  return long.length === 0 || (long.length === 1 && parts.filter(Boolean).length > 2);
}

/** Whether the line has a character for each cell. A short line with a repeated symbol may be one or two out. */
function fillsRow(line: string, width: number): boolean {
  const symbols = line.replace(/\s/g, "");
  const spare = Math.abs([...symbols].length - width);
  return spare === 0 || [...line].length === width || (spare <= 2 && width <= 5 && /(.)\1/u.test(symbols));
}
