import { gzipSync } from "node:zlib";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Markup } from "../../views/shared/visit.ts";
import { PANELS, type Panel } from "../play/flags.ts";
import type { Ctx } from "./context.ts";

// The one place that knows how a reply differs for htmx: whether it is a page or a fragment, and how it redirects.

export function wantsFragment(c: Ctx): boolean {
  return c.req.header("hx-request") === "true";
}

/** The panels that a request for a fragment lists as open; undefined if it does not say. */
export function openPanels(c: Ctx): ReadonlySet<Panel> | undefined {
  const header = c.req.header("huarongdao-panels");
  if (header === undefined || !wantsFragment(c)) return undefined;
  const names = header.split(",").map((name) => name.trim());
  return new Set(PANELS.filter((panel) => names.includes(panel)));
}

/** Sends a view. A view with a fragment renders only that when `visit.fragment` is set. */
export function respond(c: Ctx, view: Markup, status: ContentfulStatusCode = 200): Response {
  const { fragment, address } = c.get("visit");
  const html = (fragment ? "" : "<!doctype html>") + view.toString();
  // A whole page must never be swapped into another, so the browser is told to load it.
  if (fragment && html.startsWith("<html")) return c.req.method === "GET" ? redirect(c, address) : reload(c);
  const headers: Record<string, string> = {
    "Content-Type": "text/html; charset=utf-8",
    // Back must reload a GET's page. A POST's page may be kept, so that Back does not ask to send the form again.
    "Cache-Control": c.req.method === "POST" ? "private, no-cache" : "private, no-store",
    Vary: "HX-Request, Accept-Encoding, Accept-Language, Cookie",
  };
  // The script swaps in only replies that carry this, and so never a proxy's error page.
  if (fragment) headers.Huarongdao = "1";
  if (!/\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(c.req.header("accept-encoding") ?? ""))
    return c.body(html, status, headers);
  headers["Content-Encoding"] = "gzip";
  // Not the `compress` middleware, whose streams cost several times the compression. A fragment fits one chunk.
  return c.body(gzipSync(html, { chunkSize: 4000 }), status, headers);
}

/** `name` goes into a header, so it must be ours and not a user's. */
export function sendCsv(c: Ctx, name: string, csv: string): Response {
  return c.body(csv, 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="huarongdao-${name}.csv"`,
    "Cache-Control": "private, no-store",
  });
}

/** Sends the browser to another page. */
export function redirect(c: Ctx, address: string): Response {
  c.header("Cache-Control", "private, no-store");
  if (!c.get("visit").fragment) return c.redirect(address, 303);
  return c.body(null, 200, { "HX-Redirect": address, Huarongdao: "1" });
}

function reload(c: Ctx): Response {
  return c.body(null, 200, { "HX-Refresh": "true", "Cache-Control": "private, no-store", Huarongdao: "1" });
}

/** After a POST: the fragment at once with script, and a redirect to the page without. */
export async function showResult(c: Ctx, address: string, view: () => Promise<Markup>): Promise<Response> {
  return c.get("visit").fragment ? respond(c, await view()) : redirect(c, address);
}
