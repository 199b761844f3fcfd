import { getCookie, setCookie } from "hono/cookie";
import type { Ctx } from "./context.ts";

// A GET writes no row, so the moment at which a racer was first sent the board is kept in a signed cookie, until their
// first input stores it with the game.

const COOKIE = "sent";
const COOKIE_SECONDS = 3 * 3600;

const signed = (c: Ctx, path: string, ms: string) => `${c.var.actor.player} ${path} ${ms}`;

export function readFirstSent(c: Ctx, path: string): number | undefined {
  const [ms, signature = ""] = (getCookie(c, COOKIE) ?? "").split(".");
  return c.var.services.signer.verify("sent", signed(c, path, ms), signature) ? Number(ms) : undefined;
}

export function noteFirstSent(c: Ctx, path: string, at: number): void {
  const value = `${at}.${c.var.services.signer.sign("sent", signed(c, path, String(at)))}`;
  setCookie(c, COOKIE, value, { path, httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS });
}
