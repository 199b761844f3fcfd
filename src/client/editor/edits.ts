import htmx from "htmx.org";
import type { Board } from "../../board/board.ts";
import { readModel } from "../board-model.ts";
import { showAddress } from "../shared/address.ts";
import { required } from "../shared/dom.ts";
import { wasAnswered } from "../shared/htmx.ts";
import { isPoll } from "../shared/polling.ts";

/** The editor's forms are sent and queued by htmx, as their attributes declare. */
export function sendEditsInOrder(): void {
  const editor = required("#editor");

  // htmx reads a form when it is submitted. What replies change is read again just before sending, so that each edit
  // builds on the last. The shape and any typed text stay as they were when the edit was made.
  addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    const { sourceElement: form, request } = ctx;
    if (!(form instanceof HTMLFormElement && request.body instanceof URLSearchParams)) return;
    // Replies do not update every form, so the current board and its undo history are always taken from #bench.
    for (const name of form.id === "bench" ? ["draft", "earlier", "picked"] : ["draft", "earlier"]) {
      request.body.set(name, required<HTMLInputElement>(`#bench [name=${name}]`).value);
    }
  });

  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (isPoll(ctx)) return;
    if (wasAnswered(ctx)) showAddress(editor.dataset.source);
    // On a phone that form is below the tray, and the tools are above it.
    if (ctx.sourceElement.id === "tray-size") scrollTo(0, 0);
  });
}

export function shownBoard(): Board {
  return readModel(required("#editor")).position.board;
}

/** Sends a click or a drag with the board's own form. */
export function sendEdit(values: Record<string, string>): void {
  htmx.ajax("POST", "/editor", { source: required("#bench"), values });
}
