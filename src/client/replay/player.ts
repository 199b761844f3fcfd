import htmx from "htmx.org";
import { showAddress } from "../shared/address.ts";
import { find, required, within } from "../shared/dom.ts";
import { wasAnswered } from "../shared/htmx.ts";
import { isPoll } from "../shared/polling.ts";

/** Plays a solution or a review by following its own "next" link on a timer. */
export function startReplay(): void {
  // The page on which practice waits for its review shares this script, and has nothing to play.
  if (!find("#autoplay")) return;
  const toggle = required("#autoplay");
  const speed = required<HTMLSelectElement>("#speed");
  let playing = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const atEnd = () => find("#next.idle") !== null;

  function setPlaying(on: boolean): void {
    playing = on;
    toggle.classList.toggle("on", on);
    clearTimeout(timer);
    if (on) timer = setTimeout(() => htmx.trigger("#next", "step"), Number(speed.value));
  }

  // A queued link's address is read just before sending, so that three quick clicks on "next" go three moves on.
  addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    if (!isPoll(ctx)) clearTimeout(timer);
    ctx.request.action = ctx.sourceElement.getAttribute("hx-get") ?? ctx.request.action;
  });

  addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (isPoll(ctx)) return;
    if (wasAnswered(ctx)) showAddress(ctx.request.action);
    setPlaying(playing && !atEnd());
  });

  addEventListener("click", (event) => {
    if (within(event, ".step")) setPlaying(false);
  });

  toggle.addEventListener("click", () => {
    setPlaying(!playing);
    if (atEnd()) htmx.trigger("#first", "step");
  });
}
