import { createMp3Encoder } from "wasm-media-encoders";
import { RATE } from "./signal.ts";

export type Bitrate = 40 | 48 | 64;

/** Mono, at a constant rate in kbit/s, so that a browser can tell the length from the size. */
export async function encodeMp3(samples: Float32Array, bitrate: Bitrate): Promise<Uint8Array> {
  const encoder = await createMp3Encoder();
  encoder.configure({ channels: 1, sampleRate: RATE, outputSampleRate: 32_000, bitrate });
  // The encoder reuses the memory that it returns.
  const frames = encoder.encode([samples]).slice();
  return Buffer.concat([frames, encoder.finalize()]);
}
