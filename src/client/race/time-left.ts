import { timeLeftText } from "../../racing/time-left.ts";
import { find, setText } from "../shared/dom.ts";

const TICK_MS = 250;

/** Counts a racer's time down from the server's last reading, since their polls bring a reply only when there is news. */
export function countDown(): void {
  if (!find("#time-left")) return;
  let reading: string | undefined;
  let endsAt = 0;
  const tick = () => {
    const clock = find("#time-left");
    if (clock?.dataset.left !== reading) {
      reading = clock?.dataset.left;
      endsAt = Date.now() + Number(reading);
    }
    setText(clock, timeLeftText(endsAt - Date.now()));
  };
  tick();
  setInterval(tick, TICK_MS);
  addEventListener("htmx:finally:request", tick);
}
