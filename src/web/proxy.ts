import type { Ctx } from "./context.ts";

// What the browser asked for and where it is, which a proxy in front of us hides.

export function requestOrigin(c: Ctx, url: URL): string {
  if (!c.get("services").trustProxy) return url.origin;
  const forwarded = (name: string) => c.req.header(`x-forwarded-${name}`)?.split(",")[0].trim();
  const scheme = forwarded("proto") === "https" ? "https:" : url.protocol;
  return URL.parse(`${scheme}//${forwarded("host") || url.host}`)?.origin ?? url.origin;
}

const LONGEST_IP_ADDRESS = 45;

export function networkAddress(c: Ctx): string {
  // The last entry is the one that our own proxy added; the visitor can write any before it.
  const forwarded = c.get("services").trustProxy && c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim();
  return (forwarded || c.env?.address?.() || "").slice(0, LONGEST_IP_ADDRESS);
}
