import { type Cell, inTray, pieceAt, type Size } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { find, findAll, within } from "../shared/dom.ts";
import { type Grip, PointerDrag } from "../shared/pointer-drag.ts";
import { sendEdit, shownBoard } from "./edits.ts";

interface Held {
  /** Where the pointer went down, in cells. */
  at: Cell;
  size: Size;
  /** The cells that it has passed over, each beside the last. */
  stroke: Cell[];
  /** The piece that the tool carries, if it is one that does. */
  carried?: HTMLElement;
}

/** Follows a stroke over the tray while the editor has its tools for any block puzzle. The server decides what it does. */
class Painting extends PointerDrag<Held> {
  draw(): void {
    for (const { classList } of findAll(".painted")) classList.remove("painted");
    for (const { style, classList } of findAll(".blocks .held")) {
      style.translate = "";
      classList.remove("held");
    }
    if (!this.drag) return;
    const { at, offset, size, stroke, carried, cellSize } = this.drag;
    extend(stroke, { x: Math.floor(at.x + offset.x), y: Math.floor(at.y + offset.y) }, size);
    if (!carried) for (const cell of stroke) find(`#cell-${cellName(cell)}`)?.classList.add("painted");
    else {
      carried.style.translate = `${offset.x * cellSize}px ${offset.y * cellSize}px`;
      carried.classList.add("held");
    }
  }

  protected take(at: Cell, event: PointerEvent): Held | undefined {
    const tool = find<HTMLInputElement>("#tools :checked")?.value;
    if (!tool || !within(event, "#board")) return undefined;
    const board = shownBoard();
    const carried = tool === "move" || tool === "goal" ? findAll(".piece")[pieceAt(board, at)] : undefined;
    return { at, size: board, stroke: [{ x: Math.floor(at.x), y: Math.floor(at.y) }], carried };
  }

  protected drop({ stroke }: Grip & Held): void {
    const names = stroke.map(cellName);
    sendEdit({ cell: names[names.length - 1], stroke: names.join(" ") });
  }
}

/** A quick pointer skips cells, so the stroke walks to it one cell at a time. */
function extend(stroke: Cell[], to: Cell, size: Size): void {
  for (let last = stroke[stroke.length - 1]; inTray(size, to) && (last.x !== to.x || last.y !== to.y); ) {
    const [across, down] = [to.x - last.x, to.y - last.y];
    last =
      Math.abs(across) > Math.abs(down)
        ? { ...last, x: last.x + Math.sign(across) }
        : { ...last, y: last.y + Math.sign(down) };
    stroke.push(last);
  }
}

export function listenToPainting(): void {
  new Painting().listen();
}
