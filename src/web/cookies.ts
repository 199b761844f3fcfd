import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { Identity } from "../actions/players/person.ts";
import { randomToken, type Signer } from "../actions/signing.ts";
import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, FLAGS, type Flag, FORMER_PANELS } from "../play/flags.ts";
import { PLAYER_TAG_COOKIE, playerTag } from "../play/player-tag.ts";
import type { Ctx } from "./context.ts";

export const PLAYER_COOKIE = "player";
/** Player cookies that were replaced because this secret did not sign them. Putting the secret right brings one back. */
const FORMER_COOKIE = "former";
const MOST_FORMER = 3;
const PLAYER_COOKIE_SHAPE = /^([0-9a-f]{24})\.([0-9a-f]{24})(?:\.([1-9]\d{0,8}))?$/;
/** Random, and set before a code can be replaced: it tells the browser that asked from the player's others. */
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

function formerCookies(c: Ctx): string[] {
  return (getCookie(c, FORMER_COOKIE) ?? "")
    .split("-")
    .slice(0, MOST_FORMER)
    .filter((cookie) => PLAYER_COOKIE_SHAPE.test(cookie));
}

/** For a browser whose player cookie we did not sign: an earlier one that we did. */
export function formerPlayerCookie(c: Ctx, signer: Signer): string | undefined {
  return formerCookies(c).find((cookie) => readPlayerCookie(signer, cookie));
}

/** The oldest are kept, since the first of several wrong secrets replaced the one that matters. */
function keepUnsignedCookie(c: Ctx, signer: Signer): void {
  const replaced = getCookie(c, PLAYER_COOKIE) ?? "";
  if (!PLAYER_COOKIE_SHAPE.test(replaced) || readPlayerCookie(signer, replaced)) return;
  const kept = [...new Set([...formerCookies(c), replaced])].filter((cookie) => !readPlayerCookie(signer, cookie));
  setPrivateCookie(c, FORMER_COOKIE, kept.slice(0, MOST_FORMER).join("-"));
}

export function newIdentity(): Identity {
  return { id: randomToken(), generation: 0 };
}

/** Makes the browser this player from its next request on. */
export function setPlayerCookie(c: Ctx, identity: Identity): void {
  const { signer } = c.get("services");
  keepUnsignedCookie(c, signer);
  setPrivateCookie(c, PLAYER_COOKIE, writePlayerCookie(signer, identity));
  setCookie(c, PLAYER_TAG_COOKIE, playerTag(signer.sign("form", identity.id)), {
    sameSite: "Lax",
    maxAge: COOKIE_SECONDS,
  });
}

/** Leaves the browser as the next person should find it. Only the language stays. */
export function resetBrowser(c: Ctx): void {
  setPlayerCookie(c, newIdentity());
  for (const flag of FLAGS) setFlag(c, flag, false);
  for (const name of [TEACHER_COOKIE, DRAFT_COOKIE, FORMER_COOKIE, BROWSER_COOKIE])
    if (getCookie(c, name)) deleteCookie(c, name);
}

export function setFlag(c: Ctx, flag: Flag, on: boolean): void {
  const { flags } = c.get("visit");
  if (flags.has(flag) === on) return;
  if (on) flags.add(flag);
  else flags.delete(flag);
  setCookie(c, FLAG_COOKIE_PREFIX + flag, on ? "1" : "", { sameSite: "Lax", maxAge: on ? COOKIE_SECONDS : 0 });
}

/** Replaces the cookies of the former panels with that of the one which now holds them. */
export function upgradePanelCookies(c: Ctx, cookies: Record<string, string>): void {
  for (const panel of FORMER_PANELS) {
    if (cookies[FLAG_COOKIE_PREFIX + panel] !== "1") continue;
    deleteCookie(c, FLAG_COOKIE_PREFIX + panel);
    setFlag(c, "more", true);
  }
}

/** A cookie that scripts cannot read. */
export function setPrivateCookie(c: Ctx, name: string, value: string): void {
  const secure = c.get("visit").origin.startsWith("https:");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS, secure });
}
