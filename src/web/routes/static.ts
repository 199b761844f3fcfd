import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { BUILT_ASSETS } from "../../server/paths.ts";

/** Built files have hashed names, so they may be kept for ever. */
export function staticRoutes(): Hono {
  return new Hono().get(
    "/:file",
    serveStatic({
      root: BUILT_ASSETS,
      precompressed: true,
      rewriteRequestPath: (path) => path.slice("/static".length),
      onFound(_path, c) {
        c.header("Cache-Control", "public, max-age=31536000, immutable");
        c.header("Vary", "Accept-Encoding");
        c.header("Accept-Ranges", "bytes");
      },
    }),
  );
}
