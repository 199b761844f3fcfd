import type { Notation } from "../../reading/notation.ts";
import { isShape } from "../text.ts";
import { gridNotation } from "./grid.ts";
import { hasHalves } from "./halves.ts";
import { hasNames } from "./names.ts";
import { isOnePiece, type Marked, markedIn, oddShape, spellMarked } from "./tiling.ts";

const MOST_SLIPS = 3;

const upper = (cells: string[]): string[] => cells.map((cell) => cell.toUpperCase());
const arePieces = (marked: Marked[]): boolean => marked.every((each) => isOnePiece(each));
const countForeign = (cells: string[]): number => upper(cells).filter((cell) => cell !== "." && !isShape(cell)).length;

/** Our own letters: VCCV/VCCV/VHHV/VSSV/S..S. */
export const shapes: Notation = gridNotation({
  name: "shapes",
  claims: (cells) => countForeign(cells) <= Math.min(MOST_SLIPS, cells.length / 4),
  spell: (cells) => [{ value: upper(cells) }],
});

/** A symbol for each kind: 3113/3113/3223/3443/4004. Some pieces may still have one of their own. */
export const kinds: Notation = gridNotation({
  name: "kinds",
  // A single unknown symbol among our own letters is a typo, not another notation.
  claims: (cells) => hasOwnSymbols(cells) && countForeign(cells) > 1,
  spell(cells) {
    const marked = markedIn(cells);
    // The reading in which every symbol is one piece comes first, and it belongs to the next notation.
    return spellMarked(cells, marked).slice(arePieces(marked) ? 1 : 0);
  },
});

/** A symbol for each piece: ABBC/ABBC/DEEF/DGHF/I..J. */
export const pieces: Notation = gridNotation({
  name: "pieces",
  claims: hasOwnSymbols,
  spell(cells) {
    // Letter case is ignored, unless it is all that tells two pieces apart.
    const folded = markedIn(upper(cells));
    const marked = arePieces(folded) ? folded : markedIn(cells);
    const odd = marked.find((each) => !isOnePiece(each));
    return odd ? [{ problem: oddShape(odd) }] : spellMarked(cells, marked).slice(0, 1);
  },
});

/** Whether the symbols are arbitrary, so that a piece can be identified only by the cells that its symbol covers. */
function hasOwnSymbols(cells: string[]): boolean {
  const filled = cells.filter((cell) => cell !== ".");
  // Cao Cao's four cells make three repeats of a symbol. Numbers with fewer repeats must be a number board's tiles.
  const areTiles =
    filled.filter((cell) => /^\d+$/.test(cell)).length > filled.length / 2 && filled.length - new Set(filled).size < 3;
  return countForeign(cells) > 0 && !areTiles && !hasNames(cells) && !hasHalves(cells);
}
