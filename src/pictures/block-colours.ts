import { type Board, sameForm, type Wanted } from "../board/board.ts";
import { areaOf } from "../board/forms.ts";
import { heroOf } from "../board/goal.ts";

// The pieces that the goal asks for are lacquered, and the others are plain wood, in one kind for each sort of shape.

const LACQUERS = ["#b3301f", "#2c62a0", "#2b7550", "#7a4b96", "#1c6a73", "#a8500f"];
const WOODS = { single: "#f3e0b2", lying: "#c9c690", standing: "#e6c27e", broad: "#d9a58a", odd: "#d3a06a" };

export const FLOOR = "#33200f";

export interface Finish {
  colour: string;
  /** For its letter and the line that is cut round its face. */
  ink: string;
}

/** The finish of a lettered board's piece, or of the piece that a goal wants in some place. */
export function finishOf(board: Board, piece: Wanted): Finish {
  const hero = board.pieces[heroOf(board)];
  const named = hero ? [hero.name] : board.goal.pieces.flatMap(({ name }) => name ?? []);
  const index = named.indexOf(piece.name ?? (hero && sameForm(hero, piece) ? (piece.like ?? "") : ""));
  return index < 0
    ? { colour: woodOf(piece), ink: "#3d230c" }
    : { colour: LACQUERS[index % LACQUERS.length], ink: "#ffe9b0" };
}

function woodOf(piece: Wanted): string {
  if (piece.cells) return WOODS.odd;
  if (areaOf(piece) === 1) return WOODS.single;
  return piece.h === 1 ? WOODS.lying : piece.w === 1 ? WOODS.standing : WOODS.broad;
}
