import { inTray, pieceAt } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { isWon } from "../../board/goal.ts";
import type { Controller } from "../game/controller.ts";
import { find, within } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";

const CLICK_FOLLOWS_MS = 600;

/** With these settings, a tile in line with the gap slides as soon as the mouse or a finger comes onto its cell. */
export function slideByPointing({ rules, queue, play }: Controller): void {
  /** Staying in one cell does nothing more, even when a key or a new deal puts another tile there. */
  let lastCell: string | undefined;
  let finger: number | undefined;
  let liftedAt = Number.NEGATIVE_INFINITY;

  function pointAt({ clientX, clientY }: PointerEvent): void {
    const table = find("#play #board");
    if (!table) return;
    const { board } = queue.position;
    const { left, top, width } = table.getBoundingClientRect();
    const cellSize = width / board.width;
    const cell = { x: Math.floor((clientX - left) / cellSize), y: Math.floor((clientY - top) / cellSize) };
    const name = inTray(board, cell) ? cellName(cell) : undefined;
    if (name === lastCell) return;
    lastCell = name;
    const piece = name ? pieceAt(board, cell) : -1;
    const [steps] = piece < 0 || isWon(board) ? [] : rules.routes(board, piece);
    if (steps) play({ field: "move", value: rules.writeMove(board, steps) });
  }

  addEventListener(
    "pointerdown",
    (event) => {
      if (!isOn("sweep") || event.pointerType === "mouse" || !event.isPrimary || !within(event, "#play #board")) return;
      // The press would otherwise begin a drag too.
      event.stopPropagation();
      finger = event.pointerId;
      lastCell = undefined;
      pointAt(event);
    },
    { capture: true },
  );
  addEventListener("pointermove", (event) => {
    const hovering = isOn("hover") && event.pointerType === "mouse" && event.buttons === 0;
    if (hovering || event.pointerId === finger) pointAt(event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (event.pointerId !== finger) return;
      finger = undefined;
      liftedAt = event.timeStamp;
    });
  }
  // A tap has been played already, when the finger came down.
  addEventListener("click", (event) => {
    if (event.timeStamp - liftedAt < CLICK_FOLLOWS_MS && within(event, "#board")) event.preventDefault();
  });
}
