import { excerpt, type Problem, type Result } from "../../../board/problem.ts";
import { SHAPES, type Shape } from "../text.ts";
import { covered, rowOf } from "./grid.ts";

// Works out which pieces a symbol stands for. Four cells in a square may be Cao Cao, two generals or four soldiers, so
// every way that fits is returned. The reader settles which is meant, or asks.

export interface Marked {
  symbol: string;
  cells: number[];
  /** The shapes that can tile the cells exactly, largest first. */
  shapes: Shape[];
}

/** A symbol with one of its shapes. */
interface Meaning {
  marked: Marked;
  shape: Shape;
}

const LARGEST_FIRST: Shape[] = ["C", "H", "V", "S"];

/** Finds the cells and possible shapes of each symbol, leaving out gaps and the cells in `known`. */
export function markedIn(cells: string[], known: (string | undefined)[] = [], banned: Shape[] = []): Marked[] {
  const open = cells.map((symbol, cell) => (known[cell] ? "." : symbol));
  return [...new Set(open)]
    .filter((symbol) => symbol !== ".")
    .map((symbol) => {
      const own = open.flatMap((other, cell) => (other === symbol ? [cell] : []));
      return {
        symbol,
        cells: own,
        shapes: LARGEST_FIRST.filter((each) => !banned.includes(each) && covers(each, own)),
      };
    });
}

export function isOnePiece(marked: Marked, shape: Shape = marked.shapes[0]): boolean {
  return marked.cells.length === SHAPES[shape].w * SHAPES[shape].h;
}

export function oddShape({ symbol, cells }: Marked): Problem {
  return { code: "oddShape", text: symbol, row: rowOf(cells[0]), cells: cells.length };
}

/** Each way to write the symbols in our own letters. Cells in `known` already have theirs. */
export function spellMarked(cells: string[], marked: Marked[], known: (string | undefined)[] = []): Result<string[]>[] {
  const word = marked.find(({ symbol }) => !/^(.|[\p{L}\p{N}]{2})$/u.test(symbol));
  if (word) return [{ problem: { code: "badSymbol", text: excerpt(word.symbol), row: rowOf(word.cells[0]) } }];

  const readings = readingsOf(marked, known.includes("S"));
  const odd = marked.find((each) => each.shapes.length === 0 || (each.shapes[0] === "S" && !isOnePiece(each)));
  if (readings.length === 0 && odd) return [{ problem: oddShape(odd) }];
  return readings.map((reading) => ({
    value: cells.map(
      (_, cell) => known[cell] ?? reading.find((each) => each.marked.cells.includes(cell))?.shape ?? ".",
    ),
  }));
}

/** Every way to give each symbol a shape that a writer could have meant, with the largest shapes first. */
function readingsOf(marked: Marked[], hasSoldiers: boolean): Meaning[][] {
  // Soldiers can tile any cells, so a mistyped piece could pass for several. A shared symbol must mark all of them.
  const soldiersFit = (reading: Meaning[]) =>
    isEven(reading, "S") && (!hasSoldiers || reading.every((each) => each.shape !== "S" || isSingle(each)));
  const all = marked.reduce<Meaning[][]>(
    (readings, each) =>
      readings
        .flatMap((reading) => each.shapes.map((shape) => [...reading, { marked: each, shape }]))
        .filter(soldiersFit),
    [[]],
  );
  // Where each symbol can be one piece, the only other reading is one in which each symbol is a different kind.
  const byPiece = all.find((reading) => reading.every(isSingle) && ofShape(reading, "C").length <= 1);
  if (byPiece) return all.filter((reading) => reading === byPiece || isByKind(reading));
  // Generals that could lie or stand do whichever keeps them apart from the generals that have other symbols.
  const even = all.filter((reading) => isEven(reading, "H") && isEven(reading, "V"));
  return all.filter((reading) => even.includes(reading) || !even.some((other) => differInGenerals(reading, other)));
}

const isSingle = ({ marked, shape }: Meaning): boolean => isOnePiece(marked, shape);
const ofShape = (reading: Meaning[], shape: Shape): Meaning[] => reading.filter((each) => each.shape === shape);
const isByKind = (reading: Meaning[]): boolean => new Set(reading.map(({ shape }) => shape)).size === reading.length;

/** Whether the pieces of this shape either all share one symbol, or each have their own. */
function isEven(reading: Meaning[], shape: Shape): boolean {
  const meanings = ofShape(reading, shape);
  return meanings.length === 1 || meanings.every(isSingle);
}

/** Whether two readings agree on everything but which generals lie and which stand. */
function differInGenerals(a: Meaning[], b: Meaning[]): boolean {
  return a.every(({ shape }, i) => shape === b[i].shape || /^[HV]{2}$/.test(shape + b[i].shape));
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
