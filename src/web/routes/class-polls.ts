import { Hono } from "hono";
import { tableIsCurrent } from "../../actions/classroom/live-table.ts";
import { projectorIsCurrent } from "../../actions/classroom/projector.ts";
import type { AppEnv } from "../context.ts";
import { nothingNew, polledStamp } from "../respond.ts";

/** Answers a poll that has nothing to learn, before the player is looked up. Any other request goes on. */
export const classPollRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret", async (c, next) => {
    const stamp = polledStamp(c);
    return stamp && (await tableIsCurrent(c.var.services, c.req.param("secret"), stamp)) ? nothingNew(c) : await next();
  })

  .get("/classes/:code/projector", async (c, next) => {
    const stamp = polledStamp(c);
    return stamp && (await projectorIsCurrent(c.var.services, c.req.param("code"), stamp))
      ? nothingNew(c)
      : await next();
  });
