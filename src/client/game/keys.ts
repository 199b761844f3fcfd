import { pieceAt, shifted } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import type { Direction } from "../../board/direction.ts";
import { find, within } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";
import type { Controller } from "./controller.ts";

const ARROWS: Record<string, Direction | undefined> = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
/** By letter, with a capital where Shift is needed: one stray key should not wipe a game. */
const SHORTCUTS: Record<string, string | undefined> = { z: "undo", y: "redo", Z: "redo", R: "restart", h: "hint" };

export function listenToKeys(controller: Controller): void {
  addEventListener("keydown", (event) => {
    if (within(event, "#board") && handleKey(controller, event)) event.preventDefault();
  });
}

/** A watcher's board has no form. */
function canPlay(): boolean {
  return find("#play") !== null;
}

/** Returns whether the key was ours. */
function handleKey(controller: Controller, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const shortcut = SHORTCUTS[shiftKey ? key.toUpperCase() : key.toLowerCase()];
  // Ctrl+Z and Ctrl+Y are ours too; every other chord is the browser's.
  if (altKey || ((ctrlKey || metaKey) && shortcut !== "undo" && shortcut !== "redo")) return false;

  const { board, selected } = controller.queue.position;
  const direction = ARROWS[key];
  if (direction) handleArrow(controller, direction, shiftKey);
  else if (key.toLowerCase() === "p") find("#play-hint")?.click();
  else if (!canPlay()) return false;
  else if (key === "Escape" && selected !== null)
    controller.play({ field: "cell", value: cellName(board.pieces[selected]) });
  else if (shortcut) controller.play({ field: "do", value: shortcut });
  else return false;
  return true;
}

function handleArrow({ rules, queue, cursor, play }: Controller, direction: Direction, shiftKey: boolean): void {
  const bareArrowsSlide = isOn("swap-arrows") ? !rules.arrowsSlide : rules.arrowsSlide;
  const slides = shiftKey ? !bareArrowsSlide : bareArrowsSlide;
  if (!slides || !canPlay()) {
    cursor.moveTo(shifted(cursor.cell, direction), { focus: true });
  } else if (rules.arrowsSlide) {
    play({ field: "move", value: direction });
  } else {
    // With a piece selected, focus is on a gap, but the piece is still the one that is meant.
    const { board, selected } = queue.position;
    const from = selected !== null && pieceAt(board, cursor.cell) < 0 ? board.pieces[selected] : cursor.cell;
    play({ field: "move", value: cellName(from) + direction });
  }
}
