import { hash } from "node:crypto";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { PICTURE_WORKER } from "../server/paths.ts";
import type { Scene } from "./scene.ts";

const CACHE_BYTES = 8_000_000;
/** Enough for a class whose pupils all ask at once. */
const LONGEST_QUEUE = 64;
/** Pictures are seldom asked for, so an idle worker is stopped and gives back its memory. */
const IDLE_MS = 30_000;
/** Each picture leaves a few megabytes of garbage, and a small heap has it collected sooner. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 64 };

type Jpeg = Uint8Array<ArrayBuffer>;

/** Turns scenes into JPEGs, one at a time, in a worker thread. */
export class Painter {
  readonly #finished = new LRUCache<string, Jpeg>({ maxSize: CACHE_BYTES, sizeCalculation: (jpeg) => jpeg.length });
  readonly #queued = new Map<string, Promise<Jpeg>>();
  #last: Promise<unknown> = Promise.resolve();
  #worker?: Worker;
  #idle?: ReturnType<typeof setTimeout>;

  /** The picture, if it is already made or on its way. */
  find(scene: Scene): Jpeg | Promise<Jpeg> | undefined {
    const key = keyOf(scene);
    return this.#finished.get(key) ?? this.#queued.get(key);
  }

  /** Undefined if too many pictures are waiting. */
  paint(scene: Scene): Promise<Jpeg> | undefined {
    if (this.#queued.size >= LONGEST_QUEUE) return undefined;
    const key = keyOf(scene);
    const picture = this.#last.then(() => this.#inWorker(key, scene));
    this.#queued.set(key, picture);
    // A failure is for the caller to report, and must not stop the pictures that wait behind it.
    this.#last = picture.catch(() => {});
    return picture;
  }

  async #inWorker(key: string, scene: Scene): Promise<Jpeg> {
    clearTimeout(this.#idle);
    try {
      this.#worker ??= new Worker(PICTURE_WORKER, { resourceLimits: WORKER_HEAP });
      this.#worker.postMessage(scene);
      const [jpeg] = await once(this.#worker, "message");
      this.#finished.set(key, jpeg);
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS);
      return jpeg;
    } catch (error) {
      this.#stop();
      throw error;
    } finally {
      this.#queued.delete(key);
    }
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}

function keyOf(scene: Scene): string {
  return hash("sha256", JSON.stringify(scene), "base64");
}
