import htmx, { type HtmxRequestCtx } from "htmx.org";
import { LONGEST_TRIP_MS } from "../../play/clock.ts";
import { announceResult } from "./status.ts";

/** These statuses (timeout, rate limit, busy server) mean that nothing was done, and that a retry may work. */
const TRY_AGAIN = [408, 429, 503];

interface SwapTask {
  type: string;
  fragment: DocumentFragment;
}

/** Whether a reply is a final answer from our server, rather than a proxy's error page or a request to try again. */
export function isAnswer({ headers, status }: Pick<Response, "headers" | "status">): boolean {
  return headers.has("Huarongdao") && !TRY_AGAIN.includes(status);
}

/** Whether a finished request got an answer, and the whole of it. */
export function wasAnswered(request: HtmxRequestCtx): boolean {
  return request.text !== undefined;
}

export function startHtmx(): void {
  Object.assign(htmx.config, {
    // A morph keeps the focused button the same node.
    defaultSwap: "outerMorph",
    // Back and Forward load whole pages from the server.
    history: false,
    includeIndicatorCSS: false,
    defaultTimeout: LONGEST_TRIP_MS,
    // The script or the player sets these attributes, so replies must not overwrite them.
    morphIgnore: ["data-htmx", "style", "tabindex", "open", "aria-labelledby"],
  });

  addEventListener("htmx:before:response", (event) => {
    const { response } = event.detail.ctx;
    if (!response || !isAnswer(response)) event.preventDefault();
  });

  // A reply's #status is announced rather than swapped in, so that it is heard exactly once.
  addEventListener("htmx:before:swap", ({ detail }) => {
    const tasks: SwapTask[] = detail.tasks;
    if (tasks.at(-1)?.type !== "oob") return;
    const result = tasks.pop()?.fragment;
    if (result?.textContent && !detail.ctx.sourceElement.hasAttribute("data-silent")) announceResult(result);
  });

  // htmx would process the page a moment later by itself, but it would miss any click made before then.
  htmx.process(document.body);
}
