import type { HtmxRequestCtx } from "htmx.org";
import { find, findAll } from "./dom.ts";
import { isOn } from "./flags.ts";
import { wasAnswered } from "./htmx.ts";
import { isDue, keepPace } from "./poll-pace.ts";

// The polling itself is declared in views/shared/polling.tsx.

export function isPoll({ request }: HtmxRequestCtx): boolean {
  return "Huarongdao-Seen" in request.headers;
}

/** The setting counts only on a page that has the switch to turn it off again. */
function isPaused(): boolean {
  return isOn("paused") && find("[name=flag][value=paused]") !== null;
}

export function controlPolling(): void {
  keepPace();
  addEventListener("htmx:config:request", (event) => {
    const { ctx } = event.detail;
    if (!isPoll(ctx)) return;
    // A tab that is catching up asks only once, so it is never put off.
    const tooSoon = () => ctx.sourceElement.id === "poll" && !isDue(ctx.sourceElement);
    if (document.hidden || isPaused() || tooSoon()) event.preventDefault();
  });

  // A server error may be temporary, so its page is not shown and polling goes on.
  addEventListener("htmx:before:response", (event) => {
    const { ctx } = event.detail;
    if (isPoll(ctx) && ctx.response && ctx.response.status >= 500) event.preventDefault();
  });

  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (!isPoll(ctx)) return;
    // A refusal, as for a deleted game or class, stops the polling and removes the parts that it kept up to date.
    const refused = wasAnswered(ctx) && ctx.response && ctx.response.status >= 400;
    if (refused) for (const element of findAll("#poll, [data-live]")) element.remove();
  });
}
