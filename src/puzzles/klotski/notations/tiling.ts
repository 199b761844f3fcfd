import { excerpt, type Problem, type Result } from "../../../board/problem.ts";
import { SHAPES, type Shape } from "../text.ts";
import { covered, rowOf } from "./grid.ts";

// Works out which pieces a symbol stands for. Each symbol gets the largest shape that can tile its cells exactly. If
// that leaves a choice, both readings are returned, and the reader refuses the text if both are playable.

export interface Marked {
  symbol: string;
  cells: number[];
  /** The largest shapes that can tile the cells. There are two if both lying and standing generals would fit. */
  shapes: Shape[];
}

const LARGEST_FIRST: Shape[][] = [["C"], ["H", "V"], ["S"]];

/** Finds the cells and possible shapes of each symbol, leaving out gaps and the cells in `known`. */
export function markedIn(cells: string[], known: (string | undefined)[] = [], banned: Shape[] = []): Marked[] {
  const open = cells.map((symbol, cell) => (known[cell] ? "." : symbol));
  return [...new Set(open)]
    .filter((symbol) => symbol !== ".")
    .map((symbol) => {
      const own = open.flatMap((other, cell) => (other === symbol ? [cell] : []));
      const fitting = LARGEST_FIRST.map((size) =>
        size.filter((shape) => !banned.includes(shape) && covers(shape, own)),
      );
      return { symbol, cells: own, shapes: fitting.find(({ length }) => length > 0) ?? [] };
    });
}

export function isOnePiece({ cells, shapes: [shape] }: Marked): boolean {
  return cells.length === SHAPES[shape].w * SHAPES[shape].h;
}

export function oddShape({ symbol, cells }: Marked): Problem {
  return { code: "oddShape", text: symbol, row: rowOf(cells[0]), cells: cells.length };
}

/** Each way to write the symbols in our own letters. Cells in `known` already have theirs. */
export function spellMarked(cells: string[], marked: Marked[], known: (string | undefined)[] = []): Result<string[]>[] {
  const word = marked.find(({ symbol }) => !/^(.|[\p{L}\p{N}]{2})$/u.test(symbol));
  if (word) return [{ problem: { code: "badSymbol", text: excerpt(word.symbol), row: rowOf(word.cells[0]) } }];
  // Soldiers can tile any cells, so a mistyped piece could pass for several. A shared symbol must mark all of them.
  const soldiers = marked.filter(({ shapes }) => shapes[0] === "S");
  const crowd = soldiers.find((each) => !isOnePiece(each));
  if (crowd && (soldiers.length > 1 || known.includes("S"))) return [{ problem: oddShape(crowd) }];

  return choicesOf(marked, soldiers.length > 0 || known.includes("S")).map((shapes) => ({
    value: cells.map((_, cell) => known[cell] ?? shapes[marked.findIndex((each) => each.cells.includes(cell))] ?? "."),
  }));
}

/** Chooses a shape for each symbol. If the grid is ambiguous, a second set of choices follows the first. */
function choicesOf(marked: Marked[], hasSoldiers: boolean): Shape[][] {
  const settled = marked.flatMap(({ shapes }) => (shapes.length === 1 ? shapes : []));
  const options = marked.map(({ shapes }) => {
    const unused = shapes.filter((shape) => !settled.includes(shape));
    return unused.length > 0 ? unused : shapes;
  });
  const first = options.map(([shape]) => shape);
  const eitherWay = options.findIndex(({ length }) => length > 1);
  if (eitherWay >= 0) return [first, first.with(eitherWay, options[eitherWay][1])];
  if (hasSoldiers || marked.every(isOnePiece)) return [first];
  // Where two symbols stand for one kind of general, the rarer may be soldiers side by side.
  const [rarer] = marked
    .filter((_, i) => first[i] !== "C" && first.indexOf(first[i]) !== first.lastIndexOf(first[i]))
    .sort((a, b) => a.cells.length - b.cells.length);
  return rarer ? [first, first.with(marked.indexOf(rarer), "S")] : [first];
}

function covers(shape: Shape, cells: number[]): boolean {
  if (shape === "C" && cells.length !== 4) return false;
  const left = new Set(cells);
  for (const corner of left) {
    const own = covered(shape, corner);
    if (own.length === 0 || !own.every((cell) => left.delete(cell))) return false;
  }
  return true;
}
