import { type Board, writePlaces } from "../../src/board/board.ts";
import type { BoardModel } from "../../src/client/board-model.ts";
import { stackTop } from "../../src/play/history.ts";
import { type Position, PREDICTED_ACTIONS } from "../../src/play/position.ts";
import type { Puzzle } from "../../src/puzzles/puzzle.ts";

/** The value of `data-model`, which is all that the script knows of a board. */
export function modelAttribute(puzzle: Puzzle, start: Board, position: Position): string {
  const { board, moves, steps, selected } = position;
  const model: BoardModel = {
    puzzle: puzzle.kind,
    width: board.width,
    height: board.height,
    pieces: board.pieces.map(({ x, y, w, h, name }) => [x, y, w, h, name]),
    start: writePlaces(start),
    done: stackTop(position.done, PREDICTED_ACTIONS),
    undone: stackTop(position.undone, PREDICTED_ACTIONS),
    moves,
    steps,
    selected,
  };
  return JSON.stringify(model);
}
