import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../server/paths.ts";
import { blocked, slide, win } from "./effects.ts";
import { type Bitrate, encodeMp3 } from "./mp3.ts";
import { perform } from "./perform.ts";
import { MENU, PLAY } from "./score.ts";
import { RATE } from "./signal.ts";

/** Each piece has the highest bitrate that keeps it under 400 kB. */
const SOUNDS: [name: string, samples: Float32Array, bitrate: Bitrate][] = [
  ["menu", perform(MENU), 48],
  ["play", perform(PLAY), 40],
  ["slide", slide(), 64],
  ["blocked", blocked(), 64],
  ["win", win(), 64],
];

for (const [name, samples, bitrate] of SOUNDS) {
  const file = await encodeMp3(samples, bitrate);
  writeFileSync(join(ROOT, "static", "audio", `${name}.mp3`), file);
  console.log(`${name}.mp3: ${(samples.length / RATE).toFixed(2)} s, ${file.length} bytes`);
}
