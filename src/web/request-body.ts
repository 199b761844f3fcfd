import { bodyLimit } from "hono/body-limit";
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
const TOO_LARGE = { code: "tooLarge", kilobytes: LARGEST_BODY / 1024 } as const;

/** For each server, known by its store, the bytes that are promised to bodies still on their way. */
const promised = new WeakMap<AppServices["store"], { small: number; large: number }>();

/** A POST's fields, if there is room for them and they come in time. */
export async function readBody(c: Ctx): Promise<URLSearchParams> {
  const declared = c.req.header("transfer-encoding") ? undefined : c.req.header("content-length");
  const bytes = Number(declared ?? LARGEST_BODY);
  if (!(bytes >= 0 && bytes <= LARGEST_BODY)) throw hangUp(c, TOO_LARGE);
  const size = bytes > SMALL_BODY ? "large" : "small";
  const taken = promised.get(c.var.services.store) ?? { small: 0, large: 0 };
  promised.set(c.var.services.store, taken);
  if (taken[size] + bytes > ROOM_BYTES) throw hangUp(c, { code: "tooBusy", seconds: BODY_SECONDS });

  taken[size] += bytes;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(hangUp(c, { code: "tooSlow" })), BODY_SECONDS * 1000);
  });
  try {
    // Counting opens the body as a stream, which is slow, so a declared length is taken as it stands.
    if (declared === undefined) await Promise.race([countBody(c, async () => {}), late]);
    return await Promise.race([readFields(c), late]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: "badForm" });
  } finally {
    clearTimeout(timer);
    taken[size] -= bytes;
  }
}

const countBody = bodyLimit({
  maxSize: LARGEST_BODY,
  onError() {
    throw new Refused(TOO_LARGE);
  },
});

/** The rest of the body is not waited for. */
function hangUp(c: Ctx, refusal: Refusal): Refused {
  c.header("Connection", "close");
  return new Refused(refusal);
}

async function readFields(c: Ctx): Promise<URLSearchParams> {
  if (!c.req.header("content-type")?.startsWith("multipart/")) return new URLSearchParams(await c.req.text());
  return new URLSearchParams([...(await c.req.formData())].map(([name, value]) => [name, String(value)]));
}
