import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { isTimeZone } from "../actions/daily/time-zones.ts";
import { siteZone } from "../actions/daily/today.ts";
import type { Identity } from "../actions/players/person.ts";
import { randomToken, type Signer } from "../actions/signing.ts";
import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, FLAGS, type Flag, FORMER_PANELS, SETTINGS } from "../play/flags.ts";
import { PLAYER_TAG_COOKIE, playerTag } from "../play/player-tag.ts";
import { ZONE_COOKIE } from "../play/zone-cookie.ts";
import type { Ctx } from "./context.ts";

export const PLAYER_COOKIE = "player";
const PLAYER_COOKIE_SHAPE = /^([0-9a-f]{24})\.([0-9a-f]{24})(?:\.([1-9]\d{0,8}))?$/;
/** A random value that tells the browser which replaced the personal code from the player's other browsers. */
export const BROWSER_COOKIE = "browser";
export const LANGUAGE_COOKIE = "lang";
/** The classes that a teacher has asked this browser to remember. */
export const TEACHER_COOKIE = "classes";
/** A teacher's unfinished form, during a visit to the editor. */
export const DRAFT_COOKIE = "draft";

/** "ID.SIGNATURE", with ".GENERATION" after it once the player has replaced their code. */
function writePlayerCookie(signer: Signer, { id, generation }: Identity): string {
  return generation
    ? `${id}.${signer.sign("player", `${id} ${generation}`)}.${generation}`
    : `${id}.${signer.sign("player", id)}`;
}

/** Undefined unless we signed it. */
export function readPlayerCookie(signer: Signer, cookie: string): Identity | undefined {
  const [, id, signature, generation] = PLAYER_COOKIE_SHAPE.exec(cookie) ?? [];
  const signed = id && signer.verify("player", generation ? `${id} ${generation}` : id, signature);
  return signed ? { id, generation: Number(generation ?? 0) } : undefined;
}

export function newIdentity(): Identity {
  return { id: randomToken(), generation: 0 };
}

/** Makes the browser this player from its next request on. */
export function setPlayerCookie(c: Ctx, identity: Identity): void {
  const { signer } = c.get("services");
  setPrivateCookie(c, PLAYER_COOKIE, writePlayerCookie(signer, identity));
  setCookie(c, PLAYER_TAG_COOKIE, playerTag(signer.sign("form", identity.id)), {
    sameSite: "Lax",
    maxAge: COOKIE_SECONDS,
  });
}

/** Browsers drop a cookie 400 days after it was last set, so every page sets the lasting ones again. */
export function renewCookies(c: Ctx, identity: Identity): void {
  setPlayerCookie(c, identity);
  for (const name of [TEACHER_COOKIE, BROWSER_COOKIE]) {
    const value = getCookie(c, name);
    if (value) setPrivateCookie(c, name, value);
  }
  if (getCookie(c, LANGUAGE_COOKIE)) setPrivateCookie(c, LANGUAGE_COOKIE, c.var.visit.language);
  for (const flag of SETTINGS) if (c.var.visit.flags.has(flag)) setFlagCookie(c, flag, true);
}

/** Leaves the browser as the next person should find it. Only the language stays. */
export function resetBrowser(c: Ctx): void {
  setPlayerCookie(c, newIdentity());
  for (const flag of FLAGS) setFlag(c, flag, false);
  for (const name of [TEACHER_COOKIE, DRAFT_COOKIE, BROWSER_COOKIE]) if (getCookie(c, name)) deleteCookie(c, name);
}

export function setFlag(c: Ctx, flag: Flag, on: boolean): void {
  if (c.var.visit.flags.has(flag) !== on) setFlagCookie(c, flag, on);
}

function setFlagCookie(c: Ctx, name: string, on: boolean): void {
  setCookie(c, FLAG_COOKIE_PREFIX + name, on ? "1" : "", { sameSite: "Lax", maxAge: on ? COOKIE_SECONDS : 0 });
}

/** The switches that are on. The cookie of a former panel is replaced by that of the panel which now holds it. */
export function readFlags(c: Ctx, cookies: Record<string, string>): ReadonlySet<Flag> {
  const isOn = (name: string) => cookies[FLAG_COOKIE_PREFIX + name] === "1";
  const former = FORMER_PANELS.filter(isOn);
  for (const panel of former) setFlagCookie(c, panel, false);
  if (former.length > 0) setFlagCookie(c, "more", true);
  return new Set(FLAGS.filter((flag) => isOn(flag) || (flag === "more" && former.length > 0)));
}

/** The player's time zone: the browser's if it has named one that we know, and otherwise the site's. */
export function zoneOf(c: Ctx): string {
  const named = getCookie(c, ZONE_COOKIE);
  return named && isTimeZone(named) ? named : siteZone(c.var.services);
}

/** A cookie that scripts cannot read. */
export function setPrivateCookie(
  c: Ctx,
  name: string,
  value: string,
  options: { path?: string; maxAge?: number } = {},
): void {
  const secure = c.get("visit").origin.startsWith("https:");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS, secure, ...options });
}
