import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { LRUCache } from "lru-cache";
import { isLoopback } from "../../../views/shared/visit.ts";
import type { Identity } from "../../actions/players/person.ts";
import { servicesFor } from "../../actions/shares.ts";
import { CATALOGUES, matchLanguage, negotiate } from "../../i18n/languages.ts";
import type { AppEnv, AppServices } from "../context.ts";
import {
  LANGUAGE_COOKIE,
  newIdentity,
  PLAYER_COOKIE,
  readFlags,
  readPlayerCookie,
  setPrivateCookie,
} from "../cookies.ts";
import { networkAddress, requestOrigin } from "../proxy.ts";
import { openPanels, wantsFragment } from "../respond.ts";

const MOST_REMEMBERED = 10_000;

/** Works out who is asking, in which language, and with which settings. */
export function identify(services: AppServices): MiddlewareHandler<AppEnv> {
  const { signer } = services;
  // Checking the same cookie and signing the same token at every move would cost more than judging the move.
  const known = new LRUCache<string, Identity & { returning: boolean; token: string }>({ max: MOST_REMEMBERED });
  const recognise = (cookie: string) => {
    const signed = readPlayerCookie(signer, cookie);
    const identity = signed ?? newIdentity();
    const visitor = { ...identity, returning: !!signed, token: signer.sign("form", identity.id) };
    if (signed) known.set(cookie, visitor);
    return visitor;
  };

  return async (c, next) => {
    const cookies = getCookie(c);
    const cookie = cookies[PLAYER_COOKIE] ?? "";
    const { id: player, generation, returning, token } = known.get(cookie) ?? recognise(cookie);

    const url = new URL(c.req.url);
    const chosen = matchLanguage(url.searchParams.get("lang"));
    const language = chosen ?? matchLanguage(cookies[LANGUAGE_COOKIE]) ?? negotiate(c.req.header("accept-language"));
    const sender = matchLanguage(url.searchParams.get("sender"));
    // Deleting writes the whole query anew, so an address without these is left alone.
    for (const name of ["lang", "sender"]) if (url.searchParams.has(name)) url.searchParams.delete(name);

    // Finding the address needs the settings.
    c.set("services", services);
    const actor = { player, generation, returning, address: networkAddress(c) };
    c.set("actor", actor);
    c.set("services", servicesFor(services, actor));
    const asked = requestOrigin(c, url);
    const origin = services.publicUrl ?? (isLoopback(asked) ? services.network?.origins()[0] : undefined) ?? asked;
    c.set("visit", {
      t: CATALOGUES[language],
      language,
      sender,
      flags: readFlags(c, cookies),
      token,
      origin,
      ownOrigin: services.laptop ? asked : origin,
      laptop: !!services.laptop,
      traced: services.traced,
      // A path that began with two slashes would be another site's address.
      address: url.pathname.replace(/^\/+/, "/") + url.search,
      fragment: wantsFragment(c),
      panels: openPanels(c),
      seats: [],
    });
    if (chosen) setPrivateCookie(c, LANGUAGE_COOKIE, chosen);
    await next();
  };
}
