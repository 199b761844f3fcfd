import { type Cell, pieceAt } from "../board/board.ts";
import { cellName, readCell } from "../board/cells.ts";
import { type Change, focusAfter } from "../play/position.ts";
import { cellButton, rules } from "./board.ts";
import { findAll, setText, within, words } from "./page.ts";

/** The board is one tab stop, and this is its cell. */
let stop: Cell = { x: 0, y: 0 };

export const cursor = (): Cell => stop;

export function moveCursor(cell: Cell, focus: boolean): void {
  const button = cellButton(cell);
  if (!button) return;
  cellButton(stop)?.setAttribute("tabindex", "-1");
  button.tabIndex = 0;
  stop = { x: cell.x, y: cell.y };
  if (focus) button.focus();
}

/** Keeps the cursor with the piece that moved, or takes it to the first gap on offer. */
export function follow(change: Change, focus: boolean): void {
  const cell = focusAfter(rules, change);
  if (!cell) return;
  // A screen reader says the button's name at once, so it must not wait for the server to correct it.
  const { board, selected } = change.position;
  const { name } = board.pieces[selected ?? pieceAt(board, cell)];
  const pattern = selected === null ? words.label : words.moveTo;
  setText(cellButton(cell), pattern.replace("{0}", name).replace("{1}", cellName(cell)));
  moveCursor(cell, focus);
}

export function makeOneTabStop(first: Cell): void {
  for (const button of findAll("#board button")) button.tabIndex = -1;
  moveCursor(readCell(document.activeElement?.id.slice(5) ?? "") ?? first, false);
  addEventListener("focusin", (event) => {
    const cell = readCell(within(event, "#board button")?.id.slice(5) ?? "");
    if (cell) moveCursor(cell, false);
  });
}
