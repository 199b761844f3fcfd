import { type Cell, pieceAt } from "../../board/board.ts";
import { cellName, readCell } from "../../board/cells.ts";
import { type Change, focusAfter } from "../../play/position.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { findAll, setText } from "../shared/dom.ts";
import { sentence } from "../shared/status.ts";
import { cellButton, pieceElements } from "./drawing.ts";

/** The board is one tab stop, and this is its cell. */
export class Cursor {
  #cell: Cell = { x: 0, y: 0 };
  #lastFocused: Element | null = null;

  get cell(): Cell {
    return this.#cell;
  }

  /** Takes every other cell out of the tab order, and follows focus from then on. */
  start(first: Cell): void {
    for (const button of findAll("#board button")) button.tabIndex = -1;
    this.moveTo(focusedCell() ?? first, { focus: false });
    addEventListener("focusin", () => {
      this.#lastFocused = document.activeElement;
      const cell = focusedCell();
      if (cell) this.moveTo(cell, { focus: false });
    });
  }

  moveTo(cell: Cell, { focus }: { focus: boolean }): void {
    const button = cellButton(cell);
    if (!button) return;
    cellButton(this.#cell)?.setAttribute("tabindex", "-1");
    button.tabIndex = 0;
    this.#cell = { x: cell.x, y: cell.y };
    if (focus) button.focus();
  }

  focus(): void {
    this.moveTo(this.#cell, { focus: true });
  }

  /** Stays with the piece that moved, or goes to the first gap on offer. */
  follow(rules: Rules, change: Change, options: { focus: boolean }): void {
    const cell = focusAfter(rules, change);
    if (!cell) return;
    // A screen reader says the button's name at once, so it must not wait for the server to correct it.
    const { board, selected } = change.position;
    const name = pieceElements()[selected ?? pieceAt(board, cell)].textContent;
    const pattern = sentence(selected === null ? "label" : "moveTo");
    setText(cellButton(cell), pattern.replace("{0}", name).replace("{1}", cellName(cell)));
    this.moveTo(cell, options);
  }

  /** Takes focus if a morph removed the focused button, as when a win replaces the controls. */
  recoverFocus(): void {
    if (this.#lastFocused?.isConnected === false && document.activeElement === document.body) this.focus();
  }
}

function focusedCell(): Cell | undefined {
  const id = document.activeElement?.id ?? "";
  return id.startsWith("cell-") ? readCell(id.slice("cell-".length)) : undefined;
}
