import { setCookie } from "hono/cookie";
import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, type Flag } from "../play/flags.ts";
import type { Ctx } from "./context.ts";

export const PLAYER_COOKIE = "player";
export const LANGUAGE_COOKIE = "lang";
/** The classes that a teacher has asked this browser to remember. */
export const TEACHER_COOKIE = "classes";

export function setPlayerCookie(c: Ctx, id: string): void {
  setPrivateCookie(c, PLAYER_COOKIE, `${id}.${c.get("services").signer.sign("player", id)}`);
}

export function setFlag(c: Ctx, flag: Flag, on: boolean): void {
  const { flags } = c.get("visit");
  if (flags.has(flag) === on) return;
  if (on) flags.add(flag);
  else flags.delete(flag);
  setCookie(c, FLAG_COOKIE_PREFIX + flag, on ? "1" : "", { sameSite: "Lax", maxAge: on ? COOKIE_SECONDS : 0 });
}

/** A cookie that scripts cannot read. */
export function setPrivateCookie(c: Ctx, name: string, value: string): void {
  const secure = c.get("visit").origin.startsWith("https:");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS, secure });
}
