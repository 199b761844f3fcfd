import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import encode, { init } from "@jsquash/jpeg/encode.js";
import { builtFile } from "../server/built-files.ts";
import { BUILT_ASSETS } from "../server/paths.ts";
import { type Bitmap, readBitmap } from "./bitmap.ts";
import { compose } from "./compose.ts";
import type { Scene } from "./scene.ts";

/** This keeps the fullest board well under the 300 kB that WhatsApp accepts. */
const JPEG = { quality: 86, baseline: true, progressive: false };

const readBuilt = (name: string) => readFileSync(join(BUILT_ASSETS, builtFile(name)));

const loaded = new Map<string, Bitmap>();

function sprite(name: string): Bitmap {
  const bitmap = loaded.get(name) ?? readBitmap(readBuilt(`${name}.sprite`));
  loaded.set(name, bitmap);
  return bitmap;
}

// The encoder would fetch its WebAssembly from beside its script, where the bundle does not have it.
const encoder = { wasmBinary: readBuilt("mozjpeg_enc.wasm"), noInitialRun: true };
init(encoder);

parentPort?.on("message", async (scene: Scene) => {
  const { width, height, data } = compose(scene, sprite);
  const pixels: ImageData = {
    width,
    height,
    data: new Uint8ClampedArray(data.buffer as ArrayBuffer),
    colorSpace: "srgb",
  };
  parentPort?.postMessage(new Uint8Array(await encode(pixels, JPEG)));
});
