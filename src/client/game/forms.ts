import { find, within } from "../shared/dom.ts";
import type { Controller } from "./controller.ts";
import type { Input } from "./prediction.ts";

/** Sends the game's own forms through the queue. Other forms on the page are left to the browser. */
export function listenToForms({ queue, play }: Controller): void {
  // If the page opens with a refused command in the box, the text is selected so that typing replaces it.
  const typed = find<HTMLInputElement>("#command");
  if (typed?.value) typed.select();

  addEventListener("submit", (event) => {
    const form = within<HTMLFormElement>(event, ".plays");
    if (!form) return;
    event.preventDefault();
    const box = form.querySelector<HTMLInputElement>("#command");
    const button = event.submitter;
    if (box) {
      play({ field: box.name, value: box.value });
      box.value = "";
    } else if (button instanceof HTMLButtonElement) {
      // A hint or a choice of moves is ignored if the board has changed since it was offered.
      const outdated = button.matches("#play-hint,[name=choice]") && queue.movedAhead;
      if (!outdated) play({ field: button.name, value: button.value });
    }
  });
}

/** Puts refused text back in the command box, selected so that typing replaces it, unless typing has begun again. */
export function restoreCommand(refused: readonly Input[]): void {
  const command = refused.find(({ field }) => field === "command");
  const box = find<HTMLInputElement>("#command");
  if (!command || !box || box.value) return;
  box.value = command.value;
  box.select();
}
