import type { Board, Cell } from "../board/board.ts";
import { cellName } from "../board/cells.ts";
import { type Position, targets } from "../play/position.ts";
import { klotskiRules } from "../puzzles/klotski/rules.ts";
import { numberRules } from "../puzzles/numbers/rules.ts";
import type { Rules } from "../puzzles/puzzle.ts";
import { find, findAll, setText } from "./page.ts";

// Reads the board that the server drew, and draws predicted ones over it.

export const rules: Rules = find(".tray.numbers") ? numberRules : klotskiRules;

export const pieceElements = (): HTMLElement[] => findAll(".piece");

export const cellButton = (cell: Cell): HTMLElement | null => find(`#cell-${cellName(cell)}`);

/** The position as the server last confirmed it, with only the newest part of its history. */
export function confirmedPosition(): Position {
  const { done = "", undone = "", moves = 0, steps = 0 } = find("#game")?.dataset ?? {};
  const elements = pieceElements();
  const pieces = elements.map(({ className, textContent }) => {
    const [x, y, w, h] = (className.match(/\d/g) ?? []).map(Number);
    return { x, y, w, h, name: textContent };
  });
  const height = findAll("#board tr").length;
  const selected = elements.findIndex(({ className }) => className.includes("selected"));
  return {
    board: { width: findAll("#board td").length / height, height, pieces },
    done,
    undone,
    moves: +moves,
    steps: +steps,
    selected: selected < 0 ? null : selected,
  };
}

/** Whether a predicted position has left the confirmed one. */
export const movedOn = ({ done }: Position): boolean => done !== find("#game")?.dataset.done;

/** Places the pieces by inline styles, which a morph leaves alone: an older reply cannot pull them back. */
export function placePieces({ pieces }: Board, held: number[]): void {
  pieceElements().forEach(({ style, classList }, index) => {
    const place = `translate(${pieces[index].x * 100}%, ${pieces[index].y * 100}%)`;
    if (style.transform !== place) style.transform = place;
    classList.toggle("held", held.includes(index));
  });
}

/** Shows what a position holds besides its places: the selection, the tiles at home and the counts. */
export function decorate(position: Position): void {
  const { board, selected } = position;
  pieceElements().forEach(({ classList }, index) => {
    classList.toggle("selected", index === selected);
    classList.toggle("home", rules.isHome(board, board.pieces[index]));
  });
  const outdated = movedOn(position) ? ["target", "hinted", "path"] : ["target"];
  for (const element of findAll(".target,.hinted,.path")) element.classList.remove(...outdated);
  for (const cell of targets(rules, position)) cellButton(cell)?.classList.add("target");
  for (const unit of ["moves", "steps"] as const) setText(find(`#${unit}`), `${position[unit]}`);
}
