import type { MiddlewareHandler } from "hono";
import { spend } from "../../actions/rate-limits.ts";
import type { AppEnv } from "../context.ts";
import { orRefuse, Refused } from "../errors.ts";

export const LONGEST_ADDRESS = 8192;

export const requestLimits: MiddlewareHandler<AppEnv> = (c, next) => {
  const visit = c.get("visit");
  if (c.req.url.length > LONGEST_ADDRESS) {
    // Drop the long address, so that the error page's language links do not repeat it.
    c.set("visit", { ...visit, address: "/" });
    throw new Refused({ code: "longAddress", most: LONGEST_ADDRESS });
  }
  orRefuse(spend(c.get("services"), c.get("actor"), "requests"));
  return next();
};
