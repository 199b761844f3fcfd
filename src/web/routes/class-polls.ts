import { Hono } from "hono";
import type { AppEnv } from "../context.ts";

export const classPollRoutes: Hono<AppEnv> = new Hono<AppEnv>().get("/teacher/:secret", (_, next) => next());
