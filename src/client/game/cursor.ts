import type { Cell } from "../../board/board.ts";
import { readCell } from "../../board/cells.ts";
import { type Change, focusAfter } from "../../play/position.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { find, findAll } from "../shared/dom.ts";
import { announce } from "../shared/status.ts";
import { cellButton } from "./drawing.ts";

/** Time for a busy computer to tell a screen reader that the page has loaded. */
const AFTER_LOAD_MS = 1000;

/** The keyboard's place on the board. Only the cursor's cell is in the tab order, so the board is one tab stop. */
export class Cursor {
  #cell: Cell = { x: 0, y: 0 };
  #lastFocused: Element | null = null;
  #arriving = false;

  /** Whether focus is about to come to the board, so that keys are already meant for it. */
  get arriving(): boolean {
    return this.#arriving && document.activeElement === document.body;
  }

  /** Whether nothing has had focus since the page opened. */
  get untouched(): boolean {
    return this.#lastFocused === null && document.activeElement === document.body;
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
    // The board's layout is read out only the first time that focus enters it.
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

  /** Focuses the board shortly after the page loads, because Orca misses focus that moves during loading. */
  focusAfterLoad(): void {
    this.#arriving = true;
    const arrive = () => {
      if (this.arriving) this.focus();
      this.#arriving = false;
    };
    addEventListener("load", () => setTimeout(arrive, AFTER_LOAD_MS));
  }

  /** Moves focus to a cell. If the cell already has focus, its name is announced instead. */
  jumpTo(cell: Cell): void {
    const button = cellButton(cell);
    if (button && button === document.activeElement) announce(button.textContent);
    else this.moveTo(cell, { focus: true });
  }

  /** Moves the cursor to the piece that just moved, or to the first gap that a selected piece can enter. */
  follow(rules: Rules, change: Change, options: { focus: boolean }): void {
    const cell = focusAfter(rules, change);
    if (cell) this.moveTo(cell, options);
  }

  /** If a reply removed the focused button, moves focus to the most likely next button, or to the board. */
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
