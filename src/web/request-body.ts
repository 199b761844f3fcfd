import type { Refusal } from "../actions/refusal.ts";
import type { AppServices, Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

/** Room for a command of 20,000 one-step moves. */
export const LARGEST_BODY = 262_144;
/** The largest body takes this long at about 100 kbit/s. */
export const BODY_SECONDS = 20;
/** Moves and most forms are smaller than this, and have their own room, which large bodies cannot use up. */
const SMALL_BODY = 8192;
const ROOM_BYTES = 16_000_000;

/** For each server, known by its store, the bytes that are promised to bodies still on their way. */
const promised = new WeakMap<AppServices["store"], { small: number; large: number }>();

/** A POST's fields, if there is room for them and they come in time. */
export async function readBody(c: Ctx): Promise<URLSearchParams> {
  const taken = promised.get(c.var.services.store) ?? { small: 0, large: 0 };
  promised.set(c.var.services.store, taken);
  let held = 0;
  let reading = true;
  function release(): void {
    taken[roomFor(held)] -= held;
    held = 0;
  }
  function hold(bytes: number): void {
    release();
    if (!reading) throw new Refused({ code: "tooSlow" });
    if (!(bytes >= 0 && bytes <= LARGEST_BODY)) throw hangUp(c, { code: "tooLarge", kilobytes: LARGEST_BODY / 1024 });
    if (taken[roomFor(bytes)] + bytes > ROOM_BYTES) throw hangUp(c, { code: "tooBusy", seconds: BODY_SECONDS });
    taken[roomFor(bytes)] += bytes;
    held = bytes;
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(hangUp(c, { code: "tooSlow" })), BODY_SECONDS * 1000);
  });
  try {
    return await Promise.race([readFields(counted(c.req.raw, hold), c.req.header("content-type")), late]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: "badForm" });
  } finally {
    clearTimeout(timer);
    reading = false;
    release();
  }
}

function roomFor(bytes: number): "small" | "large" {
  return bytes > SMALL_BODY ? "large" : "small";
}

/** Tells `onSize` how large the body is: once if that is declared, since a stream is slow, and otherwise as it grows. */
function counted(request: Request, onSize: (bytes: number) => void): Body {
  const { headers } = request;
  const declared = headers.has("transfer-encoding") ? null : headers.get("content-length");
  if (declared !== null) {
    onSize(Number(declared));
    return request;
  }
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      bytes += chunk.length;
      onSize(bytes);
      next.enqueue(chunk);
    },
  });
  return new Response(request.body?.pipeThrough(counter, { preventCancel: true }), { headers });
}

/** The rest of the body is not waited for. */
function hangUp(c: Ctx, refusal: Refusal): Refused {
  c.header("Connection", "close");
  return new Refused(refusal);
}

async function readFields(body: Body, type: string | undefined): Promise<URLSearchParams> {
  if (!type?.startsWith("multipart/")) return new URLSearchParams(await body.text());
  return new URLSearchParams([...(await body.formData())].map(([name, value]) => [name, String(value)]));
}
