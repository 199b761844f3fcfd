import type { SpeedHost } from "../game/speed-loader.ts";
import { slideByPointing } from "../speed/pointing.ts";
import { dealOnSpace } from "../speed/space.ts";

/** Called by a game's page: see game/speed-loader.ts. */
export function start(host: SpeedHost): void {
  dealOnSpace(host);
  slideByPointing(host);
}
