import { type Board, type Wanted, writePlaces } from "../../src/board/board.ts";
import type { BoardModel, PackedPiece } from "../../src/client/board-model.ts";
import { stackTop } from "../../src/play/history.ts";
import type { Position } from "../../src/play/position.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";

/** How many actions of each history stack are sent. The script keeps what it has, so a reply only has to confirm it. */
const DEPTH = { page: 200, reply: 4 };

interface ModelOptions {
  isReply?: boolean;
  /** Whether Undo at the start would bring back an attempt. */
  restarted?: boolean;
}

function pack({ x, y, w, h, name = "", cells }: Wanted): PackedPiece {
  return cells ? [x, y, w, h, name, cells] : [x, y, w, h, name];
}

/** The value of `data-model`, which is all that the script knows of a board. */
export function modelAttribute(puzzle: Puzzle, start: Board, position: Position, options: ModelOptions = {}): string {
  const { board, moves, steps, selected } = position;
  const depth = options.isReply ? DEPTH.reply : DEPTH.page;
  const [done, undone] = [stackTop(position.done, depth), stackTop(position.undone, depth)];
  const model: BoardModel = {
    puzzle: puzzle.kind,
    width: board.width,
    height: board.height,
    pieces: board.pieces.map(pack),
    start: writePlaces(start),
    goal: board.goal.pieces.map(pack),
    gaps: board.goal.gaps.length > 0 ? board.goal.gaps : undefined,
    exit: board.exit,
    walls: board.walls,
    done,
    undone: undone || undefined,
    more: {
      undo: done.length < position.done.length || options.restarted || undefined,
      redo: undone.length < position.undone.length || undefined,
    },
    moves,
    steps,
    selected: selected ?? undefined,
  };
  return JSON.stringify(model);
}
