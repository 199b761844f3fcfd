import { type Board, type Cell, type Exit, withPlaces } from "../board/board.ts";
import type { Position } from "../play/position.ts";
import type { Rules } from "../puzzles/puzzle.ts";
import type { PuzzleKind } from "../puzzles/registry/kinds.ts";
import { RULES } from "../puzzles/registry/rules.ts";

/** A piece as a list, which is shorter. The name is empty where the goal takes any piece of that shape. */
export type PackedPiece = [x: number, y: number, w: number, h: number, name: string, cells?: readonly Cell[]];

/** The JSON in a page's `data-model` attribute. `done` and `undone` hold only the newest part of the history. */
export interface BoardModel extends Pick<Position, "done" | "moves" | "steps"> {
  puzzle: PuzzleKind;
  width: number;
  height: number;
  pieces: PackedPiece[];
  /** Where the pieces began, as `writePlaces` writes it. */
  start: string;
  goal: PackedPiece[];
  /** The cells that the goal wants empty, if there are any. */
  gaps?: readonly Cell[];
  exit?: Exit;
  /** Only a lettered board has this, even if it is empty. */
  walls?: readonly Cell[];
  // These are left out while they are empty.
  undone?: string;
  selected?: number;
  more: Partial<History["more"]>;
}

/** A position with part of its history. */
export interface History {
  position: Position;
  /** Whether the server may be able to undo or redo more than `position` holds. */
  more: { undo: boolean; redo: boolean };
}

/** A game as the server last confirmed it. */
export interface Confirmed extends History {
  rules: Rules;
  start: Board;
}

export function readModel(element: HTMLElement): Confirmed {
  const {
    puzzle,
    width,
    height,
    pieces,
    start,
    goal,
    gaps = [],
    exit,
    walls,
    more,
    undone = "",
    selected,
    ...rest
  }: BoardModel = JSON.parse(element.dataset.model ?? "");
  const unpack = ([x, y, w, h, name, cells]: PackedPiece) => ({ x, y, w, h, name, cells });
  const wanted = goal.map(unpack).map((piece) => ({ ...piece, name: piece.name || undefined }));
  const board = {
    width,
    height,
    pieces: pieces.map(unpack),
    goal: { pieces: wanted, gaps },
    exit,
    walls,
    lettered: walls && (true as const),
  };
  return {
    rules: RULES[puzzle],
    start: withPlaces(board, start),
    more: { undo: !!more.undo, redo: !!more.redo },
    position: { board, undone, selected: selected ?? null, ...rest },
  };
}
