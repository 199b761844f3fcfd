import type { HtmxRequestCtx } from "htmx.org";
import { find, required } from "./dom.ts";
import { wasAnswered } from "./htmx.ts";
import { hideNotice, showNotice } from "./notice.ts";

/** How long a request may take before the notice shows. `data-slow` requests may wait for the solver. */
const HUNG_MS = 4000;
const SLOW_HUNG_MS = 12_000;

export function isDisconnected(): boolean {
  return find("#connection")?.hidden === false;
}

/** Shows the connection notice when any request fails or hangs, and hides it when one is answered. */
export function watchConnection(): void {
  const notice = required("#connection");
  const timers = new Map<HtmxRequestCtx, ReturnType<typeof setTimeout>>();
  const show = () => showNotice(notice);

  addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    timers.set(ctx, setTimeout(show, ctx.sourceElement.hasAttribute("data-slow") ? SLOW_HUNG_MS : HUNG_MS));
  });
  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    clearTimeout(timers.get(ctx));
    if (!timers.delete(ctx)) return;
    if (wasAnswered(ctx)) hideNotice(notice);
    // A request that gave way to a newer one says nothing about the network.
    else if (!ctx.request.signal?.aborted) show();
  });
}
