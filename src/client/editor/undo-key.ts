import { required, within } from "../shared/dom.ts";

/** Ctrl+Z or Command+Z presses Undo, except in a box that has an undo of its own. */
export function listenToUndoKey(): void {
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    if (!isUndo || within(event, "textarea, [type=number]")) return;
    event.preventDefault();
    required("#undo").click();
  });
}
