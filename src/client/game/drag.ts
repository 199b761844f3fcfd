import { advance, type Board, type Cell, pieceAt } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { isWon } from "../../board/goal.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { within } from "../shared/dom.ts";
import { type Grip, PointerDrag, SHORTEST_DRAG } from "../shared/pointer-drag.ts";
import type { Controller } from "./controller.ts";
import { type DragPath, directionsTo, extendPath, midDrag } from "./drag-path.ts";
import { placePieces } from "./drawing.ts";
import type { Input } from "./prediction.ts";

interface Held {
  board: Board;
  piece: number;
  path: DragPath;
}

/** Turns presses on the board into inputs, and places the pieces, since a drag decides where some are drawn. */
export class Dragging extends PointerDrag<Held> {
  readonly #controller: Controller;

  constructor(controller: Controller) {
    super();
    this.#controller = controller;
  }

  /** Carries on the drag that is under way and draws it, or else draws the predicted board. */
  draw(): void {
    if (this.drag) {
      const { board, piece, offset } = this.drag;
      const path = extendPath(this.#controller.rules, board, piece, this.drag.path.pushes, offset);
      this.drag.path = path;
      placePieces(midDrag(board, path), [piece, ...path.partial.map((step) => step.piece)]);
    } else {
      placePieces(this.#controller.queue.position.board, []);
    }
  }

  protected take(at: Cell, event: PointerEvent): Held | undefined {
    const { queue } = this.#controller;
    const { board } = queue.position;
    const piece = pieceAt(board, at);
    if (!within(event, "#play #board") || piece < 0 || isWon(board)) return undefined;
    return { board, piece, path: { pushes: [], partial: [], partialBy: 0 } };
  }

  protected drop(drag: Grip & Held): void {
    const { rules, play } = this.#controller;
    const input = dragInput(rules, drag);
    if (input) play(input);
  }
}

/** What a finished drag asks for, if anything. */
function dragInput(rules: Rules, { board, piece, offset, path, reach }: Grip & Held): Input | undefined {
  const [[direction, far]] = directionsTo(offset);
  const cell = cellName(board.pieces[piece]);
  if (reach < SHORTEST_DRAG) return { field: "cell", value: cell };
  let steps = path.pushes.flat();
  // A short pull moves a cell; but a piece that was taken further and brought back stays where it was.
  if (!steps.length && far >= SHORTEST_DRAG && (reach <= 0.5 || !path.partial.length)) {
    steps = rules.push(board, piece, direction).value ?? [];
    // Send the blocked move, so that the server explains it. A number board's moves name no tile, so send a click.
    if (!steps.length && !rules.arrowsSlide) return { field: "move", value: cell + direction };
    if (!rules.routes(board, piece).length) return { field: "cell", value: cell };
  }
  const travelled = cellName(advance(board, steps).pieces[piece]) !== cell;
  return travelled ? { field: "move", value: rules.writeMove(board, steps) } : undefined;
}
