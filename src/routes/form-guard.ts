import type { MiddlewareHandler } from "hono";
import type { AppEnv, Ctx } from "../web/context.ts";
import { Refusal } from "../web/errors.ts";
import { keepPlayer, requestOrigin } from "./visitor.ts";

/** Reads a POST's form, and lets it through only if one of our own pages sent it. */
export const formGuard: MiddlewareHandler<AppEnv> = async (c, next) => {
  const { t } = c.get("visit");
  const player = c.get("player");
  const form = await readForm(c).catch(() => {
    throw new Refusal(400, t.errors.badForm);
  });
  const source = sourceOf(c);
  if (source === "foreign") throw new Refusal(403, t.errors.crossSite);
  if (player.cookie === "absent") throw new Refusal(403, t.errors.needsCookies);
  if (source === "unknown" && form.get("token") !== c.get("visit").token) throw new Refusal(403, t.errors.crossSite);
  if (player.cookie === "forged") keepPlayer(c, player.id);
  c.set("form", form);
  await next();
};

/** Old and text browsers send no Origin; the form's token speaks for them. */
function sourceOf(c: Ctx): "own" | "foreign" | "unknown" {
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  if (site === "same-origin") return "own";
  if (site === "cross-site" || site === "same-site") return "foreign";
  if (!origin) return "unknown";
  if (origin === c.get("visit").origin) return "own";
  // Hosts, not origins: a proxy that ends TLS changes the scheme.
  const ownHost = new URL(requestOrigin(c, new URL(c.req.url))).host;
  return URL.parse(origin)?.host === ownHost ? "own" : "foreign";
}

async function readForm(c: Ctx): Promise<URLSearchParams> {
  if (!c.req.header("content-type")?.startsWith("multipart/")) return new URLSearchParams(await c.req.text());
  return new URLSearchParams([...(await c.req.formData())].map(([name, value]) => [name, String(value)]));
}
