import { writePlaces } from "../../board/board.ts";
import { readModel } from "../board-model.ts";
import { find, required } from "../shared/dom.ts";
import { wasAnswered } from "../shared/htmx.ts";
import { isPoll } from "../shared/polling.ts";
import { playEffect } from "../shared/sound.ts";
import { startEach } from "../shared/start.ts";
import { announce, repeatResult, sentence, setFocusSaysMoves } from "../shared/status.ts";
import type { Controller } from "./controller.ts";
import { Cursor } from "./cursor.ts";
import { Dragging } from "./drag.ts";
import { drawDetails, drawLabels } from "./drawing.ts";
import { listenToForms, restoreCommand } from "./forms.ts";
import { afterPaint, runDeferred } from "./frames.ts";
import { listenToKeys } from "./keys.ts";
import { loadOpenPanels, reportOpenPanels } from "./panels.ts";
import type { Input } from "./prediction.ts";
import { InputQueue, type Timers } from "./queue.ts";
import { createTransport } from "./transport.ts";

const TIMERS: Timers = { afterPaint, sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) };

/** Connects the sources of inputs to the queue, and the queue to what is seen and heard. */
export function startGame(): void {
  const game = required("#game");
  const { rules, position } = readModel(game);
  const queue: InputQueue = new InputQueue(createTransport(game), TIMERS, {
    onPredicted: (predicted) => drawDetails(rules, predicted, queue.movedAhead),
    onOffline: () => announce(sentence("offline")),
    onRefused: restoreCommand,
    onSettled,
  });
  const cursor = new Cursor();
  const controller: Controller = { rules, queue, cursor, play };
  const dragging = new Dragging(controller);
  let drawnPlaces = writePlaces(position.board);

  function play(input: Input): void {
    // An extra key at the win must not replace its announcement, so it repeats it.
    if (rules.isWon(queue.position.board) && input.field !== "command") {
      if (queue.idle) repeatResult();
      return;
    }
    const change = queue.add(input);
    if (change?.kind === "refused") playEffect("blocked");
    dragging.cancel();
    showPieces();
    // Focus stays where the player is working. On the board that is with the piece, unless keys slide without one.
    const onBoard = Boolean(document.activeElement?.closest("#board"));
    const focus = input.field === "cell" || (onBoard && !rules.arrowsSlide);
    setFocusSaysMoves(focus);
    if (change && (focus || !onBoard)) afterPaint(() => cursor.follow(rules, change, { focus }));
  }

  function onSettled(): void {
    showPieces();
    cursor.recoverFocus();
    loadOpenPanels();
  }

  /** Draws the pieces. If any has moved, that is heard, and ends a drag that began on the old board. */
  function showPieces(): void {
    const { board } = queue.position;
    const places = writePlaces(board);
    if (places === drawnPlaces) {
      dragging.draw();
      return;
    }
    drawnPlaces = places;
    dragging.cancel();
    playEffect(rules.isWon(board) ? "win" : "slide");
  }

  for (const type of ["keydown", "pointerdown"]) addEventListener(type, runDeferred, { capture: true });
  startEach(
    () => giveWayToInputs(game, queue),
    () => warnOfUnsentInputs(queue),
    () => placeCursor(controller),
    () => listenToForms(controller),
    () => dragging.listen(),
    () => listenToKeys(controller),
    () => addEventListener("flagchange", () => drawLabels(rules, queue.position)),
    reportOpenPanels,
  );
}

/** Polls and panels ask only while the queue is idle, so that their replies never cross a move's. */
function giveWayToInputs(game: HTMLElement, queue: InputQueue): void {
  addEventListener("htmx:config:request", (event) => {
    if (event.detail.ctx.sourceElement !== game && !queue.idle) event.preventDefault();
  });
  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (isPoll(ctx) && wasAnswered(ctx)) queue.settle();
  });
}

function warnOfUnsentInputs(queue: InputQueue): void {
  addEventListener("beforeunload", (event) => {
    if (queue.hasUnsent) event.preventDefault();
  });
}

function placeCursor({ rules, queue, cursor }: Controller): void {
  const { board } = queue.position;
  const movable = board.pieces.find((_, piece) => rules.routes(board, piece).length > 0);
  cursor.start(movable ?? board.pieces[0]);
  // Where bare arrows are moves, they work as soon as the page opens.
  if (rules.arrowsSlide && find("#play") && document.activeElement === document.body) cursor.focus();
}
