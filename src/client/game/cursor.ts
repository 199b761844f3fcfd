import type { Cell } from "../../board/board.ts";
import { readCell } from "../../board/cells.ts";
import { type Change, focusAfter } from "../../play/position.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { find, findAll } from "../shared/dom.ts";
import { announce } from "../shared/status.ts";
import { cellButton } from "./drawing.ts";

/** Time for a busy computer to tell a screen reader that the page has loaded. */
const AFTER_LOAD_MS = 1000;

/** The board is one tab stop, and this is its cell. */
export class Cursor {
  #cell: Cell = { x: 0, y: 0 };
  #lastFocused: Element | null = null;
  #arriving = false;

  /** Whether focus is about to come to the board, so that keys are already meant for it. */
  get arriving(): boolean {
    return this.#arriving && document.activeElement === document.body;
  }

  get cell(): Cell {
    return this.#cell;
  }

  /** Takes every other cell out of the tab order, and follows focus from then on. */
  start(first: Cell): void {
    for (const button of findAll("#board button")) button.tabIndex = -1;
    // Inside a toolbar, Orca and NVDA pass arrows and letters to the page. A grid would do so only for its cells, and
    // not for the buttons in them.
    const floor = find("#game .floor");
    floor?.setAttribute("role", "toolbar");
    // How the board is laid out is said on the first visit only.
    floor?.setAttribute("aria-labelledby", "orientation");
    floor?.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget instanceof Node && !floor.contains(relatedTarget)) floor.removeAttribute("aria-labelledby");
    });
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

  /** Orca misses focus that moves while the page is loading. */
  focusAfterLoad(): void {
    this.#arriving = true;
    const arrive = () => {
      if (this.arriving) this.focus();
      this.#arriving = false;
    };
    addEventListener("load", () => setTimeout(arrive, AFTER_LOAD_MS));
  }

  /** Moving focus to where it already is would be silent, so that cell is announced instead. */
  jumpTo(cell: Cell): void {
    const button = cellButton(cell);
    if (button && button === document.activeElement) announce(button.textContent);
    else this.moveTo(cell, { focus: true });
  }

  /** Stays with the piece that moved, or goes to the first gap on offer. */
  follow(rules: Rules, change: Change, options: { focus: boolean }): void {
    const cell = focusAfter(rules, change);
    if (cell) this.moveTo(cell, options);
  }

  /** If a morph removed the focused button, focus goes to the one that is wanted next, or else to the board. */
  recoverFocus(): void {
    if (this.#lastFocused?.isConnected !== false || document.activeElement !== document.body) return;
    const { id } = this.#lastFocused;
    const nearest = id === "play-hint" ? find("#hint") : id.startsWith("choice-") ? find("#choice-0") : null;
    if (nearest) nearest.focus();
    else this.focus();
  }
}

function focusedCell(): Cell | undefined {
  const id = document.activeElement?.id ?? "";
  return id.startsWith("cell-") ? readCell(id.slice("cell-".length)) : undefined;
}
