import type { MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import type { AppEnv, AppServices } from "../context.ts";

/** One line a request. It names the route and never the address, which can hold a teacher's secret or a class code. */
export function logging({ log, clock, laptop }: AppServices): MiddlewareHandler<AppEnv> {
  return async (c, next) => {
    const started = performance.now();
    await next();
    const failure = c.get("failure");
    // A teacher's window says how to stop and where the start page is, and that must not scroll away.
    if (laptop && !failure) return;
    const route =
      matchedRoutes(c)
        .find(({ method, path }) => method !== "ALL" && !path.endsWith("*"))
        ?.path.replace(/\{[^/]*\}/g, "") ?? "/*";
    log(
      `${new Date(clock()).toISOString()} ${c.req.method} ${route} ${c.res.status} ${(performance.now() - started).toFixed(1)}ms${failure ? ` ${failure}` : ""}`,
    );
  };
}
