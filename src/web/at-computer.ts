import { getCookie } from "hono/cookie";
import type { Signer } from "../actions/signing.ts";
import { plainAddress } from "../server/addresses.ts";
import type { Ctx } from "./context.ts";
import { setPrivateCookie } from "./cookies.ts";

// The start page can open any class, so only the person at the computer may have it. A request's address does not prove
// that: a proxy on the same computer can make any visitor look local. So the start file, which can read the cookie
// secret, also hands the browser a key.

const COOKIE = "start";
const PROXY_HEADERS = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

export function startKey(signer: Signer): string {
  return signer.sign("start", "key");
}

/** Tells a second start that this server has the same data folder. It opens nothing. */
export function runningMark(signer: Signer): string {
  return signer.sign("start", "running");
}

/** Whether the request came straight from this computer, as far as can be seen. */
export function seemsLocal(c: Ctx): boolean {
  const { laptop } = c.var.services;
  if (!laptop) return false;
  const own = ["127.0.0.1", "::1", "localhost", laptop.address];
  // Another site can point its own name at this computer, but the browser still sends that name.
  const asked = new URL(c.req.url).hostname.replace(/^\[|\]$/g, "");
  return (
    own.includes(plainAddress(c.env?.address?.() ?? "")) &&
    own.includes(asked) &&
    ![...c.req.raw.headers.keys()].some((name) => PROXY_HEADERS.test(name))
  );
}

export function isAtComputer(c: Ctx): boolean {
  return seemsLocal(c) && c.var.services.signer.verify("start", "key", getCookie(c, COOKIE) ?? "");
}

/** The browser keeps the key, if it is the right one. */
export function keepKey(c: Ctx, key: string): void {
  if (c.var.services.signer.verify("start", "key", key)) setPrivateCookie(c, COOKIE, key);
}
