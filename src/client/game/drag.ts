import { advance, type Board, type Cell, pieceAt } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { within } from "../shared/dom.ts";
import type { Controller } from "./controller.ts";
import { type DragPath, directionsTo, extendPath, midDrag, SHORTEST_DRAG } from "./drag-path.ts";
import { placePieces } from "./drawing.ts";
import type { Input } from "./prediction.ts";

const CLICK_FOLLOWS_MS = 600;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 12;

interface Drag {
  pointer: number;
  board: Board;
  piece: number;
  /** Where the pointer went down, and a cell's size, in pixels. */
  origin: Cell;
  cellSize: number;
  /** How far the pointer is from there, in cells. */
  offset: Cell;
  path: DragPath;
  /** The farthest that it has been: a press that never went far is a click. */
  reach: number;
}

/** Turns presses on the board into inputs, and places the pieces, since a drag decides where some are drawn. */
export class Dragging {
  readonly #controller: Controller;
  #drag: Drag | undefined;
  /** Whether the last press began a drag, even one that has since been cancelled. */
  #pressed = false;
  /** When the last press ended. The click that follows it is not a second input. */
  #releasedAt: number | undefined;
  /** The last tap, and whether the mouse counts the press in hand as the second of a double click. */
  #lastTap: { x: number; y: number; at: number } | undefined;
  #doubleClick = false;

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  listen(): void {
    addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("mousedown", (event) => {
      this.#doubleClick = event.detail > 1;
    });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("click", (event) => this.#ignoreClickAfterPress(event));
    for (const type of ["pointercancel", "blur"]) {
      addEventListener(type, () => {
        if (this.#drag) this.cancel();
      });
    }
    addEventListener("keydown", (event) => {
      this.#releasedAt = undefined;
      if (this.#drag && event.key === "Escape") this.cancel();
    });
  }

  /** Draws the drag that is under way, or else the predicted board. */
  draw(): void {
    if (this.#drag) {
      const { board, piece, path } = this.#drag;
      placePieces(midDrag(board, path), [piece, ...path.partial.map((step) => step.piece)]);
    } else {
      placePieces(this.#controller.queue.position.board, []);
    }
  }

  cancel(): void {
    this.#drag = undefined;
    this.draw();
  }

  #press(event: PointerEvent): void {
    this.#pressed = false;
    this.#releasedAt = undefined;
    const table = within(event, "#play #board");
    if (!table || event.button !== 0 || !event.isPrimary) return;
    const { rules, queue } = this.#controller;
    const { board } = queue.position;
    const { left, top, width } = table.getBoundingClientRect();
    const cellSize = width / board.width;
    const piece = pieceAt(board, { x: (event.clientX - left) / cellSize, y: (event.clientY - top) / cellSize });
    if (piece < 0 || rules.isWon(board)) return;
    this.#pressed = true;
    this.#drag = {
      pointer: event.pointerId,
      board,
      piece,
      origin: { x: event.pageX, y: event.pageY },
      cellSize,
      offset: { x: 0, y: 0 },
      path: { pushes: [], partial: [], partialBy: 0 },
      reach: 0,
    };
    this.draw();
  }

  #move(event: PointerEvent): void {
    if (this.#drag?.pointer !== event.pointerId) return;
    const releasedOutsideWindow = event.pointerType === "mouse" && event.buttons === 0;
    this.#drag = releasedOutsideWindow ? undefined : draggedTo(this.#controller.rules, this.#drag, event);
    this.draw();
  }

  #release(event: PointerEvent): void {
    if (this.#pressed) this.#releasedAt = event.timeStamp;
    const repeated = this.#repeatsLastTap(event);
    if (this.#drag?.pointer !== event.pointerId) return;
    const { rules, play } = this.#controller;
    const input = dragInput(rules, draggedTo(rules, this.#drag, event));
    this.cancel();
    if (input && !(repeated && input.field === "cell")) play(input);
  }

  /** The second of a double click or tap would send the piece straight back. */
  #repeatsLastTap({ x, y, timeStamp, pointerType }: PointerEvent): boolean {
    const last = this.#lastTap;
    this.#lastTap = { x, y, at: timeStamp };
    if (pointerType === "mouse") return this.#doubleClick;
    return !!last && timeStamp - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  }

  #ignoreClickAfterPress(event: MouseEvent): void {
    const followsPress = this.#releasedAt !== undefined && event.timeStamp - this.#releasedAt < CLICK_FOLLOWS_MS;
    if ((followsPress || event.detail > 1) && within(event, "#board")) event.preventDefault();
    this.#releasedAt = undefined;
  }
}

function draggedTo(rules: Rules, drag: Drag, { pageX, pageY }: PointerEvent): Drag {
  const { origin, cellSize, board, piece, path, reach } = drag;
  const offset = { x: (pageX - origin.x) / cellSize, y: (pageY - origin.y) / cellSize };
  return {
    ...drag,
    offset,
    path: extendPath(rules, board, piece, path.pushes, offset),
    reach: Math.max(reach, Math.abs(offset.x), Math.abs(offset.y)),
  };
}

/** What a finished drag asks for, if anything. */
function dragInput(rules: Rules, { board, piece, offset, path, reach }: Drag): Input | undefined {
  const [[direction, far]] = directionsTo(offset);
  const cell = cellName(board.pieces[piece]);
  // A tap is taken here, since browsers drop the click of one that follows a quick swipe.
  if (reach < SHORTEST_DRAG) return { field: "cell", value: cell };
  let steps = path.pushes.flat();
  // A short pull moves a cell; but a piece that was taken further and brought back stays where it was.
  if (!steps.length && far >= SHORTEST_DRAG && (reach <= 0.5 || !path.partial.length)) {
    steps = rules.push(board, piece, direction).value ?? [];
    // The server says why it did not move. A number board's move text names no tile, so a click asks instead.
    if (!steps.length && !rules.arrowsSlide) return { field: "move", value: cell + direction };
    if (!rules.routes(board, piece).length) return { field: "cell", value: cell };
  }
  const travelled = cellName(advance(board, steps).pieces[piece]) !== cell;
  return travelled ? { field: "move", value: rules.writeMove(board, steps) } : undefined;
}
