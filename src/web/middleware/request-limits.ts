import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { spend } from "../../actions/rate-limits.ts";
import type { AppEnv } from "../context.ts";
import { orRefuse, Refused } from "../errors.ts";

/** Room for a command of 20,000 one-step moves. */
export const LARGEST_BODY = 262_144;
export const LONGEST_ADDRESS = 8192;

function tooLarge(): never {
  throw new Refused({ code: "tooLarge", kilobytes: LARGEST_BODY / 1024 });
}

const countBody = bodyLimit({ maxSize: LARGEST_BODY, onError: tooLarge });

export const requestLimits: MiddlewareHandler<AppEnv> = (c, next) => {
  const visit = c.get("visit");
  if (c.req.url.length > LONGEST_ADDRESS) {
    // The error page's language links must not repeat it.
    visit.address = "/";
    throw new Refused({ code: "longAddress", most: LONGEST_ADDRESS });
  }
  orRefuse(spend(c.get("services"), c.get("actor"), "requests"));
  if (c.req.method !== "POST") return next();
  // Counting opens the body as a stream, which is slow, so a declared length is taken as it stands.
  const declared = c.req.header("transfer-encoding") ? undefined : c.req.header("content-length");
  if (declared === undefined) return countBody(c, next);
  return +declared > LARGEST_BODY ? tooLarge() : next();
};
