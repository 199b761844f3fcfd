import type { MiddlewareHandler } from "hono";
import { getCookie } from "hono/cookie";
import { spend } from "../../actions/rate-limits.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { PLAYER_COOKIE, setPlayerCookie } from "../cookies.ts";
import { orRefuse, Refused } from "../errors.ts";
import { requestOrigin } from "../proxy.ts";
import { readBody } from "../request-body.ts";

/** Reads a POST's form, and lets it through only if one of our own pages sent it. */
export const formGuard: MiddlewareHandler<AppEnv> = async (c, next) => {
  const { player, returning } = c.get("actor");
  const form = await readBody(c);
  const source = sourceOf(c);
  if (source === "foreign") throw new Refused({ code: "crossSite" });
  if (!returning && !getCookie(c, PLAYER_COOKIE)) throw new Refused({ code: "needsCookies" });
  if (source === "unknown" && form.get("token") !== c.get("visit").token) throw new Refused({ code: "crossSite" });
  // A cookie that we did not sign makes a new player.
  if (!returning) {
    orRefuse(spend(c.get("services"), c.get("actor"), "newPlayers"));
    setPlayerCookie(c, { id: player, generation: 0 });
  }
  c.set("form", form);
  await next();
};

/** Old browsers and text browsers send no Origin header. Their forms are checked by the token instead. */
function sourceOf(c: Ctx): "own" | "foreign" | "unknown" {
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  if (site === "same-origin") return "own";
  if (site === "cross-site" || site === "same-site") return "foreign";
  if (!origin) return "unknown";
  if (origin === c.get("visit").origin) return "own";
  // Compare hosts rather than origins, because a proxy that ends TLS changes the scheme.
  const ownHost = new URL(requestOrigin(c, new URL(c.req.url))).host;
  return URL.parse(origin)?.host === ownHost ? "own" : "foreign";
}
