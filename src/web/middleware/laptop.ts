import type { MiddlewareHandler } from "hono";
import { isAtComputer } from "../at-computer.ts";
import type { AppEnv } from "../context.ts";
import { setRemembered } from "../remembered-classes.ts";

export const countDevices: MiddlewareHandler<AppEnv> = (c, next) => {
  c.var.services.network?.noteVisit(c.var.actor.address, new URL(c.req.url).origin);
  return next();
};

/** The teacher's browser remembers a class made at this computer, so that the start page can open it by the same link. */
export const rememberNewClass: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  const secret = /^\/teacher\/(\w+)/.exec(c.res.headers.get("location") ?? "")?.[1];
  if (secret && isAtComputer(c)) await setRemembered(c, secret, true);
};
