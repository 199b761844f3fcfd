import { writePlaces } from "../board/board.ts";
import { movedOn, rules } from "./board.ts";
import { runClock } from "./clock.ts";
import { cancelDrag, draw, listenToDrags } from "./drag.ts";
import { cursor, follow, makeOneTabStop, moveCursor } from "./focus.ts";
import { afterPaint, catchUp } from "./frames.ts";
import { listenToKeys } from "./keys.ts";
import { find, within } from "./page.ts";
import { poll } from "./polling.ts";
import { enqueue, type Input, predicted, startQueue, whenIdle } from "./queue.ts";
import { playEffect } from "./sound.ts";

/** Where the pieces stood when last drawn. */
let places = "";
let lastFocused: Element | null = null;

/** Whether any piece has moved since the last look; if so, it is heard. */
function noteMovement(): boolean {
  const { board } = predicted();
  const before = places;
  places = writePlaces(board);
  if (places !== before) playEffect(rules.isWon(board) ? "win" : "slide");
  return places !== before;
}

function play(input: Input): void {
  // A key too many at the win must not talk over it.
  if (input[0] !== "command" && rules.isWon(predicted().board)) return;
  const change = enqueue(input);
  if (change?.kind === "refused") playEffect("blocked");
  noteMovement();
  cancelDrag();
  // Focus stays on a button or box that may be used again; from the board and the move list it follows the piece.
  const takeFocus = input[0] !== "do" || !!document.activeElement?.closest("#board");
  if (change) afterPaint(() => follow(change, takeFocus));
}

function settled(): void {
  if (noteMovement()) cancelDrag();
  else draw();
  // The morph may have removed the focused button, as when a win replaces the controls.
  if (lastFocused?.isConnected === false && document.activeElement === document.body) moveCursor(cursor(), true);
}

export function startGame(): void {
  startQueue(settled);
  const { board } = predicted();
  places = writePlaces(board);
  makeOneTabStop(board.pieces.find((_, piece) => rules.routes(board, piece).length) ?? board.pieces[0]);
  addEventListener("focusin", () => {
    lastFocused = document.activeElement;
  });
  if (rules.arrowsSlide && find("#play") && document.activeElement === document.body) moveCursor(cursor(), true);

  addEventListener("submit", (event) => {
    const form = within<HTMLFormElement>(event, ".plays");
    if (!form) return;
    event.preventDefault();
    const box = form.querySelector<HTMLInputElement>("#command");
    const source = box ?? (event.submitter as HTMLButtonElement | null);
    // An offered move was meant for the board that it was offered on.
    const outdated = source?.matches("#play-hint,[name=choice]") && movedOn(predicted());
    if (source && !outdated) play([source.name, source.value]);
    if (box) box.value = "";
  });
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, catchUp, true);
  listenToDrags(play);
  listenToKeys(play);
  runClock();
  poll(whenIdle);
}
