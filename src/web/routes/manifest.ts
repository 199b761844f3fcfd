import { Hono } from "hono";
import { asset } from "../../../views/shared/assets.ts";
import type { AppEnv } from "../context.ts";

const PAPER = "#f3ecdb";

/** Lets the site go on a home screen. Browsers send no cookies for it, so it is in the device's language. */
export const manifestRoutes: Hono<AppEnv> = new Hono<AppEnv>().get("/manifest.json", (c) => {
  const { t, language } = c.var.visit;
  const manifest = {
    name: t.site.name,
    description: t.site.description,
    lang: language,
    start_url: "/",
    // Every move needs the server, so the browser's own buttons for going back and reloading stay.
    display: "minimal-ui",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [192, 512].map((side) => ({
      src: asset(`icon${side}.png`),
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return c.body(JSON.stringify(manifest), 200, {
    "Content-Type": "application/manifest+json",
    "Cache-Control": "no-cache",
    Vary: "Accept-Language, Cookie",
  });
});
