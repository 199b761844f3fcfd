import { find, required } from "../shared/dom.ts";
import { announce } from "../shared/status.ts";

/** "I am ready" moves focus to where a racer waits for the board. views/racing/lobby.tsx says why. */
export function waitWhenReady(): void {
  const ready = find("#ready");
  if (!ready) return;
  const place = required("#waiting button");
  ready.addEventListener("click", () => {
    required("#waiting").hidden = false;
    place.focus();
    ready.hidden = true;
  });
  // The screen reader passes these keys on, so without an answer they would meet silence.
  place.addEventListener("keydown", ({ key }) => {
    if (key.length === 1 || key === "Enter" || key.startsWith("Arrow")) announce(place.textContent);
  });
}
