import { Hono } from "hono";
import type { AppEnv } from "../../context.ts";
import { klotskiRoutes } from "./klotski.ts";
import { numberRoutes } from "./numbers.ts";

export const menuRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .route("/klotski", klotskiRoutes)
  .route("/numbers", numberRoutes);
