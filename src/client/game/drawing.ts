import type { Board, Cell } from "../../board/board.ts";
import { cellName } from "../../board/cells.ts";
import { cellLabels } from "../../play/cell-labels.ts";
import { type Position, targets } from "../../play/position.ts";
import type { Rules } from "../../puzzles/puzzle.ts";
import { find, findAll, setText } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";
import { sentence } from "../shared/status.ts";

// Draws predicted positions over the board that the server drew.

function pieceElements(): HTMLElement[] {
  return findAll(".piece");
}

export function cellButton(cell: Cell): HTMLElement | null {
  return find(`#cell-${cellName(cell)}`);
}

/** Places the pieces with inline styles. Replies never change those, so a late reply cannot pull a piece back. */
export function placePieces({ pieces }: Board, held: number[]): void {
  pieceElements().forEach(({ style, classList }, index) => {
    const place = `translate(${pieces[index].x * 100}%, ${pieces[index].y * 100}%)`;
    if (style.transform !== place) style.transform = place;
    classList.toggle("held", held.includes(index));
  });
}

/** Draws everything but the pieces' places: the selection, the tiles at home, the labels and the counts. */
export function drawDetails(rules: Rules, position: Position, movedAhead: boolean): void {
  const { board, selected } = position;
  pieceElements().forEach(({ classList }, index) => {
    classList.toggle("selected", index === selected);
    classList.toggle("home", rules.isHome(board, board.pieces[index]));
  });
  // A hint applies to the position that the server confirmed, so it is removed once the player has moved on.
  const outdated = movedAhead ? ["target", "hinted", "path"] : ["target"];
  for (const element of findAll(".target,.hinted,.path")) element.classList.remove(...outdated);
  for (const cell of targets(rules, position)) cellButton(cell)?.classList.add("target");
  drawLabels(rules, position);
  for (const unit of ["moves", "steps"] as const) setText(find(`#${unit}`), `${position[unit]}`);
}

/** A screen reader says a cell's name as soon as it has focus, so the names must not wait for the server. */
export function drawLabels(rules: Rules, position: Position): void {
  const words = {
    comma: sentence("comma"),
    empty: sentence("empty"),
    home: sentence("home"),
    moveHere: sentence("moveHere"),
    wall: find(".tray")?.dataset.wall,
  };
  const labels = cellLabels(rules, position.board, words, {
    names: pieceElements().map((piece) => piece.lastChild?.textContent ?? ""),
    selected: position.selected === null ? undefined : { piece: position.selected, targets: targets(rules, position) },
    spell: isOn("spell-columns"),
  }).flat();
  findAll("#board button").forEach((button, i) => {
    setText(button, labels[i]);
  });
}
