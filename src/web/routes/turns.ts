import { Hono } from "hono";
import type { AppEnv } from "../context.ts";
import { replyToTurn } from "../game-replies.ts";
import { formGuard } from "../middleware/form-guard.ts";

/** These routes come before the player is looked up, because storing a turn checks that the player is signed in. */
export const turnRoutes: Hono<AppEnv> = new Hono<AppEnv>().post("/games/:id", formGuard, (c) =>
  replyToTurn(c, { id: c.req.param("id") }),
);
