import type { Board } from "../../board/board.ts";
import { isDisconnected } from "../shared/connection.ts";
import { create, find, findAll, required } from "../shared/dom.ts";
import { announce } from "../shared/status.ts";
import { holdClock } from "./clock.ts";

/** The server usually confirms a win sooner than this, and then there is nothing to explain. */
const EXPLAIN_AFTER_MS = 700;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a won board that the server has not confirmed. Call it with none when there is no such win. */
export function showUnsavedWin(board: Board | undefined): void {
  const holder = find("#unsaved-win > *");
  if (!holder) return;
  // The classes go on the stage, because a reply to earlier moves would take them off anything inside the game.
  const stage = required(".stage").classList;
  holdClock(!!board && holder.hasAttribute("data-stops-clock"));
  if (!board) {
    clearTimeout(timer);
    stage.remove("won", "unsaved");
    holder.firstChild?.remove();
  } else if (!stage.contains("won")) {
    setRideStart(board);
    stage.add("won");
    timer = setTimeout(() => explain(holder), isDisconnected() ? 0 : EXPLAIN_AFTER_MS);
  }
}

/** Cao Cao rides out from the place that these properties give, and the server last set them for an older position. */
function setRideStart({ pieces }: Board): void {
  findAll(".piece").forEach(({ style }, index) => {
    style.setProperty("--x", `${pieces[index].x}`);
    style.setProperty("--y", `${pieces[index].y}`);
  });
}

function explain(holder: HTMLElement): void {
  const { verdict = "", note = "", spoken = "" } = holder.dataset;
  const box = create("div", { className: "victory" });
  box.append(create("p", { className: "verdict", textContent: verdict }), create("p", { textContent: note }));
  holder.append(box);
  required(".stage").classList.add("unsaved");
  announce(spoken);
}
