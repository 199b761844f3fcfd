import type { MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { LRUCache } from "lru-cache";
import { randomToken } from "../actions/signing.ts";
import { CATALOGUES, matchLanguage, negotiate } from "../i18n/languages.ts";
import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, FLAGS, type Flag } from "../play/flags.ts";
import type { AppEnv, Ctx, Player, Services } from "../web/context.ts";
import { wantsFragment } from "../web/respond.ts";

const PLAYER_COOKIE = "player";
const MOST_REMEMBERED = 10_000;
const LANGUAGE_COOKIE = "lang";
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(:|$)/;

/** Works out who is asking, in which language, and with which settings. */
export function identify(services: Services): MiddlewareHandler<AppEnv> {
  const { signer } = services;
  // Checking the same cookie and signing the same token at every move would cost more than judging the move.
  const known = new LRUCache<string, { player: Player; token: string }>({ max: MOST_REMEMBERED });
  const recognise = (cookie: string) => {
    const [id, signature = "", ...rest] = cookie.split(".");
    const valid = rest.length === 0 && signer.verify("player", id, signature);
    const player: Player = valid
      ? { id, cookie: "valid" }
      : { id: randomToken(), cookie: cookie ? "forged" : "absent" };
    const visitor = { player, token: signer.sign("form", player.id) };
    if (valid) known.set(cookie, visitor);
    return visitor;
  };

  return async (c, next) => {
    const cookies = getCookie(c);
    const cookie = cookies[PLAYER_COOKIE] ?? "";
    const { player, token } = known.get(cookie) ?? recognise(cookie);

    const url = new URL(c.req.url);
    const chosen = matchLanguage(url.searchParams.get("lang"));
    const language = chosen ?? matchLanguage(cookies[LANGUAGE_COOKIE]) ?? negotiate(c.req.header("accept-language"));
    if (url.searchParams.has("lang")) url.searchParams.delete("lang");

    c.set("services", services);
    const asked = requestOrigin(c, url);
    c.set("player", player);
    c.set("visit", {
      t: CATALOGUES[language],
      language,
      flags: new Set(FLAGS.filter((flag) => cookies[FLAG_COOKIE_PREFIX + flag] === "1")),
      token,
      origin: services.publicUrl ?? (LOOPBACK.test(asked) && services.lanOrigin ? services.lanOrigin : asked),
      // A path that began with two slashes would be another site's address.
      address: url.pathname.replace(/^\/+/, "/") + url.search,
      fragment: wantsFragment(c),
      seats: [],
    });
    if (chosen) keep(c, LANGUAGE_COOKIE, chosen);
    // A POST from another site arrives without our cookie, and must not replace it. Home renews it.
    if (c.req.method !== "POST" && (player.cookie !== "valid" || url.pathname === "/")) keepPlayer(c, player.id);
    await next();
  };
}

/** The origin that the browser asked for. */
export function requestOrigin(c: Ctx, url: URL): string {
  if (!c.get("services").trustProxy) return url.origin;
  const forwarded = (name: string) => c.req.header(`x-forwarded-${name}`)?.split(",")[0].trim();
  const scheme = forwarded("proto") === "https" ? "https:" : url.protocol;
  return URL.parse(`${scheme}//${forwarded("host") || url.host}`)?.origin ?? url.origin;
}

export function keepPlayer(c: Ctx, id: string): void {
  keep(c, PLAYER_COOKIE, `${id}.${c.get("services").signer.sign("player", id)}`);
}

export function setFlag(c: Ctx, flag: Flag, on: boolean): void {
  const { flags } = c.get("visit");
  if (flags.has(flag) === on) return;
  if (on) flags.add(flag);
  else flags.delete(flag);
  setCookie(c, FLAG_COOKIE_PREFIX + flag, on ? "1" : "", { sameSite: "Lax", maxAge: on ? COOKIE_SECONDS : 0 });
}

function keep(c: Ctx, name: string, value: string): void {
  const secure = c.get("visit").origin.startsWith("https:");
  setCookie(c, name, value, { httpOnly: true, sameSite: "Lax", maxAge: COOKIE_SECONDS, secure });
}
