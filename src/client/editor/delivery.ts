import { LONGEST_TRIP_MS } from "../../play/clock.ts";
import { isDisconnected } from "../shared/connection.ts";
import { find, required } from "../shared/dom.ts";
import { isAnswer } from "../shared/htmx.ts";
import { showNotice } from "../shared/notice.ts";
import { isPoll } from "../shared/polling.ts";

const RETRY_MS = 1000;

/** Sends each edit until it is answered, while htmx holds the later ones. The editor stores nothing, so that is safe. */
export function keepEditsThroughCuts(): void {
  addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    if (isPoll(ctx)) return;
    const cell = ctx.request.body instanceof FormData ? ctx.request.body.get("cell") : "";
    // The mark shows that the press was noticed. Otherwise a second press would take the piece off again.
    const mark = () => find(`#cell-${cell}`)?.classList.add("target");
    if (isDisconnected()) mark();
    // Each try has a time limit of its own.
    ctx.request.timeout = 0;
    Object.assign(ctx, { fetch: (url: string, init: RequestInit) => deliver(url, init, mark) });
  });
}

async function deliver(url: string, init: RequestInit, onFailure: () => void): Promise<Response> {
  for (;;) {
    const answer = await tryOnce(url, init);
    if (answer) return answer;
    showNotice(required("#connection"));
    onFailure();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function tryOnce(url: string, init: RequestInit): Promise<Response | undefined> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), LONGEST_TRIP_MS);
  try {
    const reply = await fetch(url, { ...init, signal: limit.signal });
    // The body is read here, since the cut may come halfway through it.
    return isAnswer(reply) ? new Response(await reply.text(), reply) : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
