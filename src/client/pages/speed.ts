import type { SpeedHost } from "../game/speed-loader.ts";
import { slideByPointing } from "../speed/pointing.ts";
import { dealOnSpace } from "../speed/space.ts";

let started = false;

/** game/speed-loader.ts calls this many times, and only the first call does anything. */
export function start(host: SpeedHost): void {
  if (started) return;
  started = true;
  dealOnSpace(host);
  slideByPointing(host);
}
