import type { Board } from "../../../board/board.ts";
import { inReadingOrder } from "../../../board/forms.ts";
import type { Level } from "../../puzzle.ts";
import { WORLD } from "../levels.ts";
import { readLettered } from "./text.ts";

/** The same for two boards whose shapes stand in the same places, whatever their letters and goals. */
function layoutOf({ width, height, walls = [], pieces }: Board): string {
  const shapes = pieces.toSorted(inReadingOrder).map(({ x, y, w, h, cells }) => [x, y, w, h, cells]);
  return JSON.stringify([width, height, walls, shapes]);
}

/** The classics that begin as this board does, but have another goal. */
export function classicsStartingFrom(board: Board): Level[] {
  const layout = layoutOf(board);
  return WORLD.map(({ level }) => level).filter((level) => {
    const classic = readLettered(level.board);
    return classic && layoutOf(classic) === layout && !(board.lettered && goalOf(board) === goalOf(classic));
  });
}

/** The goal's places, each with the start of the piece that it names. */
function goalOf(board: Board): string {
  const startOf = (name?: string) => board.pieces.filter((piece) => piece.name === name).map(({ x, y }) => [x, y]);
  return JSON.stringify(board.goal.pieces.toSorted(inReadingOrder).map(({ x, y, name }) => [x, y, startOf(name)]));
}
