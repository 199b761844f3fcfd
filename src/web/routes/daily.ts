import { Hono } from "hono";
import type { AppEnv } from "../context.ts";

export const dailyRoutes: Hono<AppEnv> = new Hono<AppEnv>();
