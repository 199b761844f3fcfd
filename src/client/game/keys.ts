import { inTray, pieceAt, shifted } from "../../board/board.ts";
import { cellName, gaps } from "../../board/cells.ts";
import type { Direction } from "../../board/direction.ts";
import { leaderOf } from "../../board/goal.ts";
import { find, findAll, within } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";
import { announce, announceUnseen, repeatResult, sentence } from "../shared/status.ts";
import type { Controller } from "./controller.ts";

/** By the key's name in lower case. */
const ARROWS: Record<string, Direction | undefined> = {
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
  w: "U",
  s: "D",
  a: "L",
  d: "R",
};

/** Keys that the server answers, by letter, with a capital where Shift is needed. */
const REQUESTS: Record<string, string | undefined> = {
  z: "undo",
  y: "redo",
  Z: "redo",
  R: "restart",
  h: "hint",
  H: "teach",
  G: "goal",
  m: "moves",
  b: "board",
  o: "standings",
};

/** Keys that the page answers by itself. */
const ANSWERS: Record<string, ((controller: Controller) => void) | undefined> = {
  g: sayGaps,
  n: goToNextMovable,
  c: goToHero,
  l: repeatResult,
  p: playHint,
  t: goToCommandBox,
  "/": goToCommandBox,
  "?": sayKeys,
  "？": sayKeys,
};

export function listenToKeys(controller: Controller): void {
  addEventListener("keydown", (event) => {
    const { cursor } = controller;
    // Arrows work as soon as the page opens. A screen reader that is reading the page keeps them to itself.
    const early = cursor.arriving ? event.key !== "Tab" : cursor.untouched && event.key.toLowerCase() in ARROWS;
    if (early) cursor.focus();
    if ((early || within(event, "#board")) && handleKey(controller, event)) event.preventDefault();
    // The buttons under the board have no use for arrows, so sliding goes on from there.
    else if (
      within(event, "#controls .plays") &&
      controller.rules.arrowsSlide &&
      ARROWS[event.key.toLowerCase()] &&
      handleKey(controller, event)
    )
      event.preventDefault();
    if (within(event, "#command") && event.key === "Escape" && !event.isComposing) cursor.focus();
  });
}

/** A watcher's board has no form. */
function canPlay(): boolean {
  return find("#play") !== null;
}

/** Returns whether the key was ours. Every key that is ours is answered aloud, even one that does nothing. */
function handleKey(controller: Controller, { key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const request = REQUESTS[shiftKey ? key.toUpperCase() : key.toLowerCase()];
  // Ctrl+Z and Ctrl+Y undo and redo. Every other shortcut is left to the browser.
  if (altKey || ((ctrlKey || metaKey) && request !== "undo" && request !== "redo")) return false;

  const { board, selected } = controller.queue.position;
  const direction = ARROWS[key.toLowerCase()];
  const answer = request ? undefined : ANSWERS[key.toLowerCase()];
  if (direction) handleArrow(controller, direction, shiftKey);
  else if (answer) answer(controller);
  else if (request && canPlay()) controller.play({ field: "do", value: request });
  else if (key === "Escape" && selected !== null && canPlay())
    controller.play({ field: "cell", value: cellName(board.pieces[selected]) });
  else if (key.length === 1 && key !== " ") announce(sentence("unknownKey"));
  else return false;
  return true;
}

function handleArrow(controller: Controller, direction: Direction, shiftKey: boolean): void {
  const { rules, queue, cursor, play } = controller;
  const bareArrowsSlide = isOn("swap-arrows") ? !rules.arrowsSlide : rules.arrowsSlide;
  const slides = shiftKey ? !bareArrowsSlide : bareArrowsSlide;
  if (!slides || !canPlay()) {
    look(controller, direction);
  } else if (rules.arrowsSlide) {
    play({ field: "move", value: direction });
  } else {
    // With a piece selected, focus is on a gap, but the piece is still the one that is meant.
    const { board, selected } = queue.position;
    const from = selected !== null && pieceAt(board, cursor.cell) < 0 ? board.pieces[selected] : cursor.cell;
    play({ field: "move", value: cellName(from) + direction });
  }
}

function look({ queue, cursor }: Controller, direction: Direction): void {
  const next = shifted(cursor.cell, direction);
  const { exit } = queue.position.board;
  const along = next.x === cursor.cell.x ? next.x : next.y;
  const throughExit = exit?.side === direction && along >= exit.from && along < exit.from + exit.length;
  if (inTray(queue.position.board, next)) cursor.moveTo(next, { focus: true });
  else announce(sentence(throughExit ? "gate" : `edge${direction}`));
}

export function sayGaps({ queue }: Controller): void {
  announceUnseen(sentence("gaps", gaps(queue.position.board).map(cellName).join(sentence("comma"))));
}

function sayKeys(): void {
  const entries = findAll(".keys > div").map((entry) => {
    const meaning = entry.querySelector(isOn("swap-arrows") ? ".swapped" : ".usual") ?? entry.querySelector("dd");
    return sentence("keyDoes", entry.querySelector("dt")?.textContent ?? "", meaning?.textContent ?? "");
  });
  announce(entries.join(" "));
}

/** In reading order, going round. */
function goToNextMovable({ rules, queue, cursor }: Controller): void {
  const { board } = queue.position;
  const order = ({ x, y }: { x: number; y: number }) => y * board.width + x;
  const here = order(board.pieces[pieceAt(board, cursor.cell)] ?? cursor.cell);
  const movable = board.pieces
    .filter((_, piece) => rules.routes(board, piece).length > 0)
    .sort((a, b) => order(a) - order(b));
  cursor.jumpTo(movable.find((piece) => order(piece) > here) ?? movable[0] ?? cursor.cell);
}

function goToHero({ queue, cursor }: Controller): void {
  const hero = leaderOf(queue.position.board);
  if (hero) cursor.jumpTo(hero);
  else announce(sentence("unknownKey"));
}

function playHint({ queue, play }: Controller): void {
  // The hint's own move can be drawn at once. Otherwise the server knows whether one is on offer.
  const move = queue.movedAhead ? undefined : find("#game")?.dataset.hint;
  if (canPlay()) play(move ? { field: "move", value: move } : { field: "do", value: "play" });
  else announce(sentence("unknownKey"));
}

function goToCommandBox(): void {
  const box = find<HTMLInputElement>("#command");
  if (!box) announce(sentence("unknownKey"));
  box?.focus();
  box?.select();
}
