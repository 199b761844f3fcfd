import { isWon } from "../../board/goal.ts";
import type { SpeedHost } from "../game/speed-loader.ts";
import { showAddress } from "../shared/address.ts";
import { required, within } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";
import { announce } from "../shared/status.ts";
import { DealSupply } from "./deals.ts";

const IDLE_CHECK_MS = 20;

/** Space deals the next board in place: after a win, or with the setting at any time. */
export function dealOnSpace(host: SpeedHost): void {
  const { queue } = host;
  // A class, a race, a lesson or a daily has no address to deal from.
  const { deal: address, failed = "" } = required("#speed").dataset;
  if (!address) return;
  const supply = new DealSupply(address);
  let state: "playing" | "waiting" | "swapping" = "playing";
  /** A player who slides tiles with Space may press it once too often at the win. That must not deal a new board. */
  let slidesWithSpace = false;
  let held = false;
  const offline = required("#connection");

  const mayDeal = () => isOn("space-deals") || (isWon(queue.position.board) && !slidesWithSpace);

  const deal = async () => {
    state = "waiting";
    const reply = await supply.take();
    // The old game's last moves are delivered first.
    while (!queue.idle && offline.hidden) await new Promise((resolve) => setTimeout(resolve, IDLE_CHECK_MS));
    if (!reply || !queue.idle) announce(failed);
    else if (mayDeal()) {
      state = "swapping";
      await showDeal(host, address, reply);
    }
    state = "playing";
  };

  function onKeyDown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey, repeat, target } = event;
    const isSpace = key === " " && !(altKey || ctrlKey || metaKey || shiftKey);
    // Everywhere else, Space presses a button or is typed.
    const here = target === document.body || !!within(event, "#board, #next");
    if (!isSpace || !here || !(held || mayDeal())) {
      slidesWithSpace = isSpace && !!within(event, "#board");
      return;
    }
    event.preventDefault();
    held = true;
    if (!repeat && state === "playing") deal();
  }

  for (const type of ["keydown", "pointerdown", "pointermove"]) {
    // An input in this moment would be judged on one game, and sent to the other.
    addEventListener(type, (event) => state === "swapping" && event.stopPropagation(), { capture: true });
  }
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("pointerdown", () => {
    slidesWithSpace = false;
  });
  // Firefox presses a button when Space comes up.
  addEventListener("keyup", (event) => {
    if (held && event.key === " ") event.preventDefault();
    held = false;
  });
}

/** Going through htmx aborts whatever was still being asked of the old game. The queue must be idle. */
async function showDeal({ htmx, queue, cursor, owner }: SpeedHost, address: string, reply: Response): Promise<void> {
  const options = { source: required("#game"), fetch: async () => reply };
  await htmx.ajax("GET", address, options);
  showAddress(required<HTMLFormElement>("#play").action);
  queue.forgetHistory();
  owner.start = JSON.stringify(queue.position.board);
  cursor.focus();
}
