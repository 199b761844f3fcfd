import { bodyLimit } from "hono/body-limit";
import type { Refusal } from "../actions/refusal.ts";
import type { Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

/** Room for a command of 20,000 one-step moves. */
export const LARGEST_BODY = 262_144;
/** The largest body takes this long at about 100 kbit/s. */
export const BODY_SECONDS = 20;

const withinSize = bodyLimit({
  maxSize: LARGEST_BODY,
  onError(c) {
    throw hangUp(c, { code: "tooLarge", kilobytes: LARGEST_BODY / 1024 });
  },
});

/** A POST's fields, if they are not too large and they come in time. */
export async function readBody(c: Ctx): Promise<URLSearchParams> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(hangUp(c, { code: "tooSlow" })), BODY_SECONDS * 1000);
  });
  try {
    return await Promise.race([readFields(c), late]);
  } catch (error) {
    throw error instanceof Refused ? error : new Refused({ code: "badForm" });
  } finally {
    clearTimeout(timer);
  }
}

/** The rest of the body is not waited for. */
function hangUp(c: Ctx, refusal: Refusal): Refused {
  c.header("Connection", "close");
  return new Refused(refusal);
}

async function readFields(c: Ctx): Promise<URLSearchParams> {
  await withinSize(c, async () => {});
  const { raw } = c.req;
  if (!c.req.header("content-type")?.startsWith("multipart/")) return new URLSearchParams(await raw.text());
  return new URLSearchParams([...(await raw.formData())].map(([name, value]) => [name, String(value)]));
}
