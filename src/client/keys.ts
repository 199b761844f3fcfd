import { pieceAt, shifted } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import type { Direction } from "../board/direction.ts";
import { rules } from "./board.ts";
import { isOn } from "./flags.ts";
import { cursor, moveCursor } from "./focus.ts";
import { find, within } from "./page.ts";
import { type Input, predicted } from "./queue.ts";

/** By letter, with a capital where Shift is needed: one stray key should not wipe a game. */
const SHORTCUTS: Record<string, string> = { z: "undo", y: "redo", Z: "redo", R: "restart", h: "hint" };

export function listenToKeys(play: (input: Input) => void): void {
  addEventListener("keydown", (event) => {
    const { key, shiftKey } = event;
    if (!within(event, "#board") || event.altKey) return;
    const direction = /^Arrow(.)/.exec(key)?.[1] as Direction | undefined;
    const shortcut = SHORTCUTS[shiftKey ? key.toUpperCase() : key.toLowerCase()];
    // Ctrl+Z and Ctrl+Y are ours too; every other chord is the browser's.
    if ((event.ctrlKey || event.metaKey) && !shortcut?.endsWith("do")) return;
    const { board, selected } = predicted();
    const playing = !!find("#play");

    if (direction) {
      const slides = playing && (rules.arrowsSlide !== shiftKey) !== isOn("swap-arrows");
      if (!slides) moveCursor(shifted(cursor(), direction), true);
      else if (rules.arrowsSlide) play(["move", direction]);
      else {
        // With a piece selected, focus is on a gap, but the piece is still the one that is meant.
        const piece = pieceAt(board, cursor()) < 0 && selected !== null ? board.pieces[selected] : cursor();
        play(["move", cellName(piece) + direction]);
      }
    } else if (key === "Escape" && selected !== null && playing) play(["cell", cellName(board.pieces[selected])]);
    else if (key === "p" || key === "P") find("#play-hint")?.click();
    else if (shortcut && playing) play(["do", shortcut]);
    else return;
    event.preventDefault();
  });
}
