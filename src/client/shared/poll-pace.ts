import { whenLookedAt } from "./attention.ts";
import { required } from "./dom.ts";
import { wasAnswered } from "./htmx.ts";
import { hideNotice, showNotice } from "./notice.ts";

// htmx offers a poll every second. The longer nothing has happened, the more of those offers are passed over.

/** No interval may be over five seconds, because a racer in a lobby must get the board soon after Start. */
const PACES = [
  { untilQuietMs: 30_000, everyMs: 1000 },
  { untilQuietMs: 5 * 60_000, everyMs: 3000 },
  { untilQuietMs: 20 * 60_000, everyMs: 5000 },
];
/** An offer may come a little early, and must not then be put off for a whole second. */
const SLACK_MS = 500;

let quietSince = performance.now();
/** A page may have several polls. */
const lastSent = new WeakMap<Element, number>();

/** Whether this element should poll now. When polling has stopped altogether, a notice says so. */
export function isDue(poll: Element): boolean {
  const now = performance.now();
  const pace = PACES.find(({ untilQuietMs }) => now - quietSince < untilQuietMs);
  if (!pace) showNotice(required("#resting"));
  return !!pace && now - (lastSent.get(poll) ?? -Infinity) >= pace.everyMs - SLACK_MS;
}

function wake(): void {
  quietSince = performance.now();
  hideNotice(required("#resting"));
}

/** Goes back to full speed when the server has news, or when someone is at the page. */
export function keepPace(): void {
  addEventListener("htmx:before:request", ({ detail: { ctx } }) => lastSent.set(ctx.sourceElement, performance.now()));
  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (wasAnswered(ctx) && ctx.response?.status === 200) wake();
  });
  // The notice's button needs nothing more, since pressing it is a click.
  for (const type of ["keydown", "click"]) addEventListener(type, wake, { capture: true });
  whenLookedAt(wake);
}
