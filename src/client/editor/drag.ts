import { type Board, type Cell, inTray, pieceAt } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { findAll, required, within } from "../shared/dom.ts";
import { type Grip, PointerDrag, SHORTEST_DRAG } from "../shared/pointer-drag.ts";
import { sendEdit, shownBoard } from "./edits.ts";

interface Held {
  /** The name of the piece's top-left cell, or of the palette's shape. */
  from: string;
  /** The cell that was pressed, or undefined for a shape from the palette. */
  pressed?: Cell;
  element: HTMLElement;
  /** Where it is drawn as the drag begins, and its size, in cells. */
  box: Cell & { w: number; h: number };
}

/** Carries pieces and the palette's shapes freely, over other pieces and off the tray. */
class EditorDragging extends PointerDrag<Held> {
  draw(): void {
    for (const { style, classList } of findAll(".held")) {
      style.translate = style.scale = "";
      classList.remove("held");
    }
    if (!this.drag || this.drag.reach < SHORTEST_DRAG) return;
    const { element, pressed, box, origin, offset, cellSize } = this.drag;
    let [x, y] = [offset.x * cellSize, offset.y * cellSize];
    if (!pressed) {
      // A shape's icon grows to the size that it will have, centred on the pointer.
      const { left, top, width, height } = element.getBoundingClientRect();
      x += origin.x - scrollX - left - width / 2;
      y += origin.y - scrollY - top - height / 2;
      element.style.scale = `${(box.w * cellSize) / width}`;
    }
    element.style.translate = `${x}px ${y}px`;
    element.classList.add("held");
  }

  protected take(at: Cell, event: PointerEvent): Held | undefined {
    const from = within(event, "[data-shape]")?.dataset.shape;
    if (from) {
      const element = required(`[data-shape=${from}] i`);
      const [w, h] = ["--pw", "--ph"].map((side) => Number(getComputedStyle(element).getPropertyValue(side) || 1));
      return { from, element, box: { x: at.x - w / 2, y: at.y - h / 2, w, h } };
    }
    const board = shownBoard();
    const index = pieceAt(board, at);
    if (index < 0 || !within(event, "#board") || within(event, ".blocks")) return undefined;
    const box = board.pieces[index];
    const pressed = { x: Math.floor(at.x), y: Math.floor(at.y) };
    return { from: cellName(box), pressed, element: findAll(".piece")[index], box };
  }

  protected drop(drag: Grip & Held): void {
    const { from, pressed, reach } = drag;
    if (reach < SHORTEST_DRAG) {
      if (pressed) sendEdit({ cell: cellName(pressed) });
      return;
    }
    const cell = landing(shownBoard(), drag);
    const putBack = pressed ? cell === from : !cell;
    if (!putBack) sendEdit({ from, cell, exact: "1" });
  }
}

export function listenToEditorDrags(): void {
  new EditorDragging().listen();
}

/** Names the cell where the dragged piece's top-left corner would land, or gives "" if its centre is off the tray. */
function landing(board: Board, { box, offset }: Grip & Held): string {
  const [x, y] = [box.x + offset.x, box.y + offset.y];
  if (!inTray(board, { x: x + box.w / 2, y: y + box.h / 2 })) return "";
  const nearest = (place: number, last: number) => Math.max(0, Math.min(last, Math.round(place)));
  return cellName({ x: nearest(x, board.width - box.w), y: nearest(y, board.height - box.h) });
}
