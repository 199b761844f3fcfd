import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This module sits one folder below the root, both as source (src/) and when bundled (dist/).
export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));
export const MIGRATIONS: string = join(ROOT, "migrations");
export const BUILT_ASSETS: string = join(ROOT, "static", "built");
export const SOLVER_WORKER: URL = new URL(
  import.meta.url.endsWith(".ts") ? "./solving/worker.ts" : "./worker.js",
  import.meta.url,
);
