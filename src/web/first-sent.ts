import { getCookie, setCookie } from "hono/cookie";
import { LRUCache } from "lru-cache";
import type { Racer } from "../racing/race.ts";
import type { Ctx } from "./context.ts";

// A GET writes no row, so the moment at which a racer was first sent the board is remembered in two other places until
// their game is stored. This process's memory serves any of their devices, and a cookie serves any instance. With script,
// the page also has the game stored as soon as it opens.

const COOKIE = "sent";
const COOKIE_SECONDS = 3 * 3600;

const sentByThisProcess = new LRUCache<string, number>({ max: 10_000 });

/** When this racer was first sent the board at `path`. If this GET is the first, that is now. */
export function firstSent(c: Ctx, path: string, racer: Racer): number {
  const { signer, clock } = c.var.services;
  const key = `${racer.id} ${path}`;
  const signed = (ms: string | number) => `${c.var.actor.player} ${path} ${ms}`;
  const [ms, signature = ""] = (getCookie(c, COOKIE) ?? "").split(".");
  const inCookie = signer.verify("sent", signed(ms), signature) ? Number(ms) : undefined;
  const known = [inCookie, sentByThisProcess.get(key)].filter((time) => time !== undefined);
  // A move with no record of the board being sent counts from the signal.
  const at = known.length > 0 ? Math.min(...known) : c.req.method === "POST" ? 0 : clock();
  sentByThisProcess.set(key, at);
  if (at !== inCookie)
    setCookie(c, COOKIE, `${at}.${signer.sign("sent", signed(at))}`, {
      path,
      httpOnly: true,
      sameSite: "Lax",
      maxAge: COOKIE_SECONDS,
    });
  return at;
}
