import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { AppEnv, Ctx } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { spend } from "./rates.ts";

/** Room for a command of 20,000 one-step moves. */
export const LARGEST_BODY = 262_144;
export const LONGEST_ADDRESS = 8192;

function tooLarge(c: Ctx): never {
  throw new Refusal(413, c.get("visit").t.errors.tooLarge(LARGEST_BODY / 1024));
}

const countBody = bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge });

export const requestLimits: MiddlewareHandler<AppEnv> = (c, next) => {
  const visit = c.get("visit");
  if (c.req.url.length > LONGEST_ADDRESS) {
    // The error page's language links must not repeat it.
    visit.address = "/";
    throw new Refusal(414, visit.t.errors.longAddress(LONGEST_ADDRESS));
  }
  spend(c, "requests");
  if (c.req.method !== "POST") return next();
  // Counting opens the body as a stream, which is slow, so a declared length is taken as it stands.
  const declared = c.req.header("transfer-encoding") ? undefined : c.req.header("content-length");
  if (declared === undefined) return countBody(c, next);
  return +declared > LARGEST_BODY ? tooLarge(c) : next();
};
