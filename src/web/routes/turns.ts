import { Hono } from "hono";
import type { AppEnv } from "../context.ts";
import { replyToTurn } from "../game-replies.ts";
import { formGuard } from "../middleware/form-guard.ts";

/** Comes before the player is looked up, since the write that stores a turn checks them too. */
export const turnRoutes: Hono<AppEnv> = new Hono<AppEnv>().post("/games/:id", formGuard, (c) =>
  replyToTurn(c, { id: c.req.param("id") }),
);
