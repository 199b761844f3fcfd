import type { SpeedHost } from "../game/speed-loader.ts";
import { slideByPointing } from "../speed/pointing.ts";
import { dealOnSpace } from "../speed/space.ts";

let started = false;

/** A game's page calls this again and again: see game/speed-loader.ts. */
export function start(host: SpeedHost): void {
  if (started) return;
  started = true;
  dealOnSpace(host);
  slideByPointing(host);
}
