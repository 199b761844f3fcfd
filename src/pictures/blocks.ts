import { type Board, type Cell, cellsOf, type Exit, includes } from "../board/board.ts";
import { type Bitmap, type Box, fillRounded } from "./bitmap.ts";
import { FLOOR, finishOf } from "./block-colours.ts";
import { TRAY } from "./measures.ts";

// A lettered board's pieces can have any shape, so they have no sprites. Each is painted in layers, and each layer is
// a rounded box for every cell, for every two cells that touch, and for every square of four.

const WALL = "#7a4524";
const JOINS = [
  [1, 1],
  [2, 1],
  [1, 2],
  [2, 2],
];

/** Draws the walls, the goal, the gate and the pieces over an empty tray. */
export function drawBlocks(canvas: Bitmap, board: Board, floor: Box): void {
  const cell = floor.width / board.width;
  /** `inset` and `down` are in cells. */
  function paint(cells: readonly Cell[], colour: string, inset: number, down = 0): void {
    for (const corner of cells) {
      for (const [w, h] of JOINS) {
        if (!cellsOf({ ...corner, w, h }).every((each) => includes(cells, each))) continue;
        const [x, y] = [floor.x + (corner.x + inset) * cell, floor.y + (corner.y + inset + down) * cell];
        const box = { x, y, width: (w - 2 * inset) * cell, height: (h - 2 * inset) * cell };
        fillRounded(canvas, box, inset > 0 ? (0.11 - inset / 3) * cell : 0, colour);
      }
    }
  }

  paint(board.walls ?? [], WALL, -4 / cell);
  for (const wanted of board.goal.pieces)
    paint(cellsOf(wanted), mixed(finishOf(board, wanted).colour, FLOOR, 0.55), 0.08);
  if (board.exit) drawGate(canvas, board.exit, floor, cell);
  for (const piece of board.pieces) {
    const { colour, ink } = finishOf(board, piece);
    const cells = cellsOf(piece);
    paint(cells, mixed(colour, "#2a1200", 0.42), 0.025);
    paint(cells, mixed(colour, "#fffae6", 0.4), 0.045, -0.02);
    paint(cells, colour, 0.062, -0.015);
    paint(cells, mixed(colour, ink, 0.55), 0.14, -0.02);
    paint(cells, colour, 0.16, -0.02);
  }
}

/** The floor runs out through the rim, between two red posts. */
function drawGate(canvas: Bitmap, { side, from, length }: Exit, floor: Box, cell: number): void {
  const isUpright = side === "L" || side === "R";
  const out = { D: floor.height, R: floor.width, U: -TRAY.rim, L: -TRAY.rim }[side];
  const inRim = (along: number, size: number): Box =>
    isUpright
      ? { x: floor.x + out, y: floor.y + along, width: TRAY.rim, height: size }
      : { x: floor.x + along, y: floor.y + out, width: size, height: TRAY.rim };
  fillRounded(canvas, inRim(from * cell, length * cell), 0, FLOOR);
  for (const along of [from * cell - TRAY.rim, (from + length) * cell])
    fillRounded(canvas, inRim(along, TRAY.rim), 4, "#b5301f");
}

function mixed(first: string, second: string, share: number): string {
  const [a, b] = [first, second].map((colour) => Buffer.from(colour.slice(1), "hex"));
  return `#${Buffer.from(a.map((value, i) => Math.round(value + (b[i] - value) * share))).toString("hex")}`;
}
