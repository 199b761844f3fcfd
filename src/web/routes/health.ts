import { Hono } from "hono";
import type { Services } from "../../actions/services.ts";

export function healthRoutes({ store }: Services): Hono {
  return new Hono().get("/", async (c) => {
    c.header("Cache-Control", "no-store");
    return await store.ping().then(
      () => c.text("ok"),
      () => c.text("The database does not answer.", 503),
    );
  });
}
