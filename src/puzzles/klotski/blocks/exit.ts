import { type Board, cellsOf, type Exit, inTray, isWall, type Placed, shifted } from "../../../board/board.ts";
import type { Direction } from "../../../board/direction.ts";
import { boundsOf } from "../../../board/forms.ts";

/** In a corner, the first of these is taken. */
const SIDES: readonly Direction[] = ["D", "R", "L", "U"];

/** A goal of one piece has a gate if that piece then touches the rim, and could slide straight out. */
export function exitFor(board: Board): Exit | undefined {
  const [wanted, more] = board.goal.pieces;
  const side = wanted && !more ? SIDES.find((each) => canLeave(board, wanted, each)) : undefined;
  if (!side) return undefined;
  const { x, y, width, height } = boundsOf(cellsOf(wanted));
  return side === "D" || side === "U" ? { side, from: x, length: width } : { side, from: y, length: height };
}

function canLeave(board: Board, place: Placed, side: Direction): boolean {
  let cells = cellsOf(place).map((cell) => shifted(cell, side));
  if (cells.every((cell) => inTray(board, cell))) return false;
  for (; cells.some((cell) => inTray(board, cell)); cells = cells.map((cell) => shifted(cell, side))) {
    if (cells.some((cell) => isWall(board, cell))) return false;
  }
  return true;
}
