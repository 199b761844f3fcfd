import type htmx from "htmx.org";
import { SPEED_INPUTS } from "../../play/flags.ts";
import { find } from "../shared/dom.ts";
import { isOn } from "../shared/flags.ts";
import type { Controller } from "./controller.ts";

/** What the speed-solving script needs from the page. It is a separate bundle, and shares no state with it. */
export interface SpeedHost extends Controller {
  htmx: typeof htmx;
  /** The starting board that unsent inputs are stored under. A new deal must update it. */
  owner: { start: string };
}

/** Loads that script once it could be used: when one of its switches is on, or play has begun. */
export function loadSpeedScript(host: SpeedHost): void {
  const address = find("#speed")?.dataset.script;
  const wanted = host.queue.position.steps > 0 || SPEED_INPUTS.some(isOn);
  if (address && wanted) import(address).then(({ start }) => start(host), console.error);
}
