import { Hono } from "hono";
import type { AppEnv } from "../context.ts";

export const learnRoutes: Hono<AppEnv> = new Hono<AppEnv>();
