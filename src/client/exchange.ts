import htmx from "htmx.org";
import { announce } from "./page.ts";

Object.assign(htmx.config, {
  // Back and Forward load whole pages from the server.
  history: false,
  includeIndicatorCSS: false,
  defaultTimeout: 20_000,
  // These belong to the script and the player, and outlast a morph.
  morphIgnore: ["data-htmx", "style", "tabindex", "open"],
});

interface SwapTask {
  type: string;
  fragment: DocumentFragment;
}

// A reply's #status is spoken rather than swapped in, so that it is announced exactly once.
addEventListener("htmx:before:swap", (event) => {
  const { tasks } = (event as CustomEvent<{ tasks: SwapTask[] }>).detail;
  if (tasks.at(-1)?.type !== "oob") return;
  const said = tasks.pop()?.fragment.textContent;
  if (said) announce(said);
});

export interface Message {
  /** A form's fields. Without them the request is a GET. */
  body?: string;
  headers?: Record<string, string>;
  /** Awaited between the reply and its morph. */
  hold?(): unknown;
}

/**
 * Makes one request through htmx, and morphs the reply into `target`. Gives the reply's status, or 0 when
 * no answer of ours was had (a dead network, a proxy's error page, a busy server) and it is safe to ask again.
 */
export async function exchange(
  target: Element,
  address: string,
  { body, headers, hold }: Message = {},
): Promise<number> {
  let status = 0;
  const options = {
    headers,
    target,
    swap: "outerMorph",
    async fetch(url: string, init: RequestInit) {
      // Inputs repeat their field names in order, which htmx's own `values` cannot say.
      const reply = await fetch(url, { ...init, body: body && new URLSearchParams(body) }).catch(() => undefined);
      const ours = reply?.headers.has("huarongdao") && reply.status < 500 && reply.status !== 429;
      const text = ours ? await reply?.text().catch(() => undefined) : undefined;
      if (!reply || text === undefined) return new Response(null, { status: 204 });
      await hold?.();
      status = reply.status;
      return new Response(text || null, reply);
    },
  };
  await htmx.ajax(body ? "POST" : "GET", address, options);
  return status;
}
