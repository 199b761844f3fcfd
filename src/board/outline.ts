import { type Cell, cellsOf, includes, type Placed } from "./board.ts";

export interface Pen {
  /** A cell's side. The other measures are in the same units. */
  cell: number;
  /** How far inside the cells' edge the line runs. */
  inset?: number;
  radius?: number;
  /** Where the corner of a1 is, both across and down. */
  origin?: number;
}

interface Edge {
  from: Cell;
  way: Cell;
}

const WAYS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
const rightOf = ({ x, y }: Cell): Cell => ({ x: -y, y: x });
const plus = (a: Cell, b: Cell, times = 1): Cell => ({ x: a.x + b.x * times, y: a.y + b.y * times });
const same = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** An SVG path round some cells, and round any holes in them. It goes clockwise, with the cells on its right. */
export function outline(cells: readonly Cell[], { cell, inset = 0, radius = 0, origin = 0 }: Pen): string {
  const point = ({ x, y }: Cell) => `${+(origin + x).toFixed(1)} ${+(origin + y).toFixed(1)}`;
  const corner = (before: Edge, { from, way }: Edge) => {
    const at = plus({ x: from.x * cell, y: from.y * cell }, plus(rightOf(before.way), rightOf(way)), inset);
    if (radius === 0) return point(at);
    return `${point(plus(at, before.way, -radius))}Q${point(at)} ${point(plus(at, way, radius))}`;
  };
  const paths = loopsOf(cells).map((loop) => {
    const corners = loop.flatMap((edge, i) => {
      const before = loop.at(i - 1) ?? edge;
      return same(before.way, edge.way) ? [] : corner(before, edge);
    });
    return `M${corners.join("L")}z`;
  });
  return paths.join("");
}

function loopsOf(cells: readonly Cell[]): Edge[][] {
  const left = new Set(
    cells.flatMap((cell) =>
      WAYS.flatMap((way, side): Edge[] => {
        const from = plus(cell, { x: side === 1 || side === 2 ? 1 : 0, y: side >= 2 ? 1 : 0 });
        return includes(cells, plus(cell, rightOf(way), -1)) ? [] : [{ from, way }];
      }),
    ),
  );
  const all = [...left];
  const loops: Edge[][] = [];
  for (const first of left) {
    const loop: Edge[] = [];
    for (let edge = first; left.delete(edge); ) {
      loop.push(edge);
      const { way } = edge;
      const end = plus(edge.from, way);
      // Where two cells touch only at a corner there are two ways on, and turning right keeps the cells apart.
      const onward = all.filter(({ from }) => same(from, end));
      edge = onward.find((next) => same(next.way, rightOf(way))) ?? onward[0];
    }
    loops.push(loop);
  }
  return loops;
}

/** Where a piece's label goes, in cells: the middle of a rectangle, or else of the cell nearest the middle. */
export function middleOf(piece: Placed): Cell {
  const cells = cellsOf(piece);
  const mean = cells.reduce((sum, cell) => plus(sum, cell, 1 / cells.length), { x: 0, y: 0 });
  const away = ({ x, y }: Cell) => Math.hypot(x - mean.x, y - mean.y);
  const { x, y } = piece.cells ? cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best)) : mean;
  return { x: Math.round(2 * x + 1) / 2, y: Math.round(2 * y + 1) / 2 };
}
