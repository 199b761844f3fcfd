import type { Notation } from "../../reading/notation.ts";
import type { Shape } from "../text.ts";
import { covered, gridNotation, rowOf } from "./grid.ts";
import { markedIn, spellMarked } from "./tiling.ts";

const PAIRS: Record<string, Shape> = { "<>": "H", "←→": "H", "^v": "V", "^V": "V", "↑↓": "V" };

export const hasHalves = (cells: string[]): boolean => generalsIn(cells).some(Boolean);

/** Generals drawn as two halves: ^11^/v11v/^<>^/v22v/2..2. Other symbols are read as in tiling.ts. */
export const halves: Notation = gridNotation({
  name: "halves",
  claims: hasHalves,
  spell(cells) {
    const generals = generalsIn(cells);
    const lone = cells.findIndex((symbol, cell) => /^[<>^v←→↑↓]$/.test(symbol) && !generals[cell]);
    if (lone >= 0) return [{ problem: { code: "halfPiece", text: cells[lone], row: rowOf(lone) } }];
    const drawn = generals.flatMap((shape) => shape ?? []);
    return spellMarked(cells, markedIn(cells, generals, drawn), generals);
  },
});

/** The shape on each cell that is half of a pair. */
function generalsIn(cells: string[]): (Shape | undefined)[] {
  const generals: (Shape | undefined)[] = [];
  for (const [corner, symbol] of cells.entries()) {
    for (const shape of /^[<^←↑]$/.test(symbol) ? (["H", "V"] as const) : []) {
      const own = covered(shape, corner);
      if (PAIRS[own.map((cell) => cells[cell]).join("")] === shape) for (const cell of own) generals[cell] = shape;
    }
  }
  return generals;
}
