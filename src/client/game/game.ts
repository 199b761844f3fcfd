import htmx, { type HtmxRequestCtx } from "htmx.org";
import { writePlaces } from "../../board/board.ts";
import { isWon } from "../../board/goal.ts";
import type { Change } from "../../play/position.ts";
import { readModel } from "../board-model.ts";
import { countDown } from "../race/time-left.ts";
import { whenLookedAt } from "../shared/attention.ts";
import { isDisconnected } from "../shared/connection.ts";
import { find, required } from "../shared/dom.ts";
import { wasAnswered } from "../shared/htmx.ts";
import { isPoll } from "../shared/polling.ts";
import { playEffect } from "../shared/sound.ts";
import { startEach } from "../shared/start.ts";
import { announce, repeatResult, sentence, setFocusSaysMoves } from "../shared/status.ts";
import { keepClockRunning } from "./clock.ts";
import { offerCopy } from "./conflict.ts";
import type { Controller } from "./controller.ts";
import { Cursor } from "./cursor.ts";
import { Dragging } from "./drag.ts";
import { drawDetails, drawLabels } from "./drawing.ts";
import { listenToForms, restoreCommand } from "./forms.ts";
import { afterPaint, runDeferred } from "./frames.ts";
import { listenToKeys, sayGaps } from "./keys.ts";
import { StoredOutbox } from "./outbox.ts";
import { loadOpenPanels, openPanelsFromHeadings, reportOpenPanels } from "./panels.ts";
import type { Input } from "./prediction.ts";
import { InputQueue, type Timers } from "./queue.ts";
import { loadSpeedScript } from "./speed-loader.ts";
import { catchUp, createTransport } from "./transport.ts";
import { showUnsavedWin } from "./unsaved-win.ts";

const CATCH_UP_RETRY_MS = 2000;
const TIMERS: Timers = {
  // `performance.now` may stand still while a laptop sleeps, and the server's clock does not.
  now: () => Date.now(),
  afterPaint,
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
};

/** Connects the sources of inputs to the queue, and the queue to what is seen and heard. */
export function startGame(): void {
  const game = required("#game");
  const { rules, start, position } = readModel(game);
  const transport = createTransport(game);
  const owner = { player: document.body.dataset.player ?? "", start: JSON.stringify(start) };
  const outbox = new StoredOutbox(owner);
  const queue: InputQueue = new InputQueue(transport, outbox, TIMERS, {
    onPredicted: (predicted) => drawDetails(rules, predicted, queue.movedAhead),
    onRefused(inputs, base, status) {
      restoreCommand(inputs);
      offerCopy(inputs, base, status);
    },
    onTaken: catchUpUntilAnswered,
    onSettled,
  });
  const cursor = new Cursor();
  const controller: Controller = { rules, queue, cursor, play };
  const dragging = new Dragging(controller);
  const loadSpeed = () => loadSpeedScript({ ...controller, htmx, owner });
  let catchingUp = false;
  let drawnPlaces = writePlaces(position.board);

  function play(input: Input): void {
    // An extra key at the win must not replace its announcement, so it repeats it.
    if (isWon(queue.position.board) && input.field !== "command") {
      if (queue.idle) repeatResult();
      return;
    }
    // While offline, refuse an input whose result cannot be predicted, because the board would jump on reconnecting.
    if (isDisconnected() && !queue.certain && input.field !== "command") {
      dragging.cancel();
      announce(sentence("mustWait"));
      return;
    }
    const change = queue.add(input);
    if (isDisconnected()) sayWithoutServer(change);
    if (change?.kind === "refused") playEffect("blocked");
    dragging.cancel();
    showPieces();
    // Focus stays where the player is working. On the board that is with the piece, unless keys slide without one.
    const onBoard = Boolean(document.activeElement?.closest("#board"));
    const focus = input.field === "cell" || (onBoard && !rules.arrowsSlide);
    setFocusSaysMoves(focus);
    if (change && (focus || !onBoard)) afterPaint(() => cursor.follow(rules, change, { focus }));
  }

  function sayWithoutServer(change: Change | undefined): void {
    if (!queue.certain) announce(sentence("mustWait"));
    else if (change?.kind === "refused") announce(sentence("cannot"));
    else if (rules.arrowsSlide && !isWon(queue.position.board)) sayGaps(controller);
  }

  /** Another tab may have played on. */
  async function catchUpUntilAnswered(): Promise<void> {
    if (catchingUp || !find("#play")) return;
    catchingUp = true;
    setFocusSaysMoves(false);
    while (queue.idle) {
      await catchUp(game);
      if (!isDisconnected()) break;
      await TIMERS.sleep(CATCH_UP_RETRY_MS);
    }
    catchingUp = false;
  }

  function resumeUnsent(): void {
    if (!find("#play")) return;
    const { address, fields } = transport.base();
    const unsent = outbox.take(address, fields.rev);
    if (unsent) queue.resume(unsent);
  }

  function onFlagChange(): void {
    drawLabels(rules, queue.position);
    loadSpeed();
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
    showUnsavedWin(queue.movedAhead && isWon(board) ? board : undefined);
    if (places === drawnPlaces) {
      dragging.draw();
      return;
    }
    drawnPlaces = places;
    loadSpeed();
    if (!queue.idle) keepClockRunning();
    dragging.cancel();
    playEffect(isWon(board) ? "win" : "slide");
  }

  for (const type of ["keydown", "pointerdown"]) addEventListener(type, runDeferred, { capture: true });
  startEach(
    () => giveWayToInputs(game, queue),
    () => warnOfUnkeptInputs(outbox),
    () => placeCursor(controller),
    () => listenToForms(controller),
    () => dragging.listen(),
    () => listenToKeys(controller),
    () => addEventListener("flagchange", onFlagChange),
    loadSpeed,
    reportOpenPanels,
    openPanelsFromHeadings,
    () => whenLookedAt(catchUpUntilAnswered),
    resumeUnsent,
    countDown,
  );
}

/** Polls and panels send requests only while the queue is idle, so that their replies cannot overtake a move's. */
function giveWayToInputs(game: HTMLElement, queue: InputQueue): void {
  addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    if (ctx.sourceElement !== game && !queue.idle && !isApart(ctx)) event.preventDefault();
  });
  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (isPoll(ctx) && wasAnswered(ctx) && !isApart(ctx)) queue.refresh();
  });
}

/** No move's reply touches the aside, so it may ask at any time. */
function isApart({ sourceElement }: HtmxRequestCtx): boolean {
  return sourceElement.closest("#aside") !== null;
}

function warnOfUnkeptInputs(outbox: StoredOutbox): void {
  addEventListener("beforeunload", (event) => {
    if (outbox.failed) event.preventDefault();
  });
}

function placeCursor({ rules, queue, cursor }: Controller): void {
  const { board } = queue.position;
  const movable = board.pieces.find((_, piece) => rules.routes(board, piece).length > 0);
  cursor.start(movable ?? board.pieces[0]);
  // A race's clock is running. Any other board waits for Tab or an arrow, so that a screen reader's keys read the page.
  if (find("#strip") && find("#play") && document.activeElement === document.body) cursor.focusAfterLoad();
}
