import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** As source this module is in src/server/. Bundled, it is in dist/, beside the worker. */
const bundled = !import.meta.url.endsWith(".ts");

export const ROOT: string = fileURLToPath(new URL(bundled ? ".." : "../..", import.meta.url));
export const MIGRATIONS: string = join(ROOT, "migrations");
export const BUILT_ASSETS: string = join(ROOT, "static", "built");
export const SOLVER_WORKER: URL = new URL(bundled ? "./worker.js" : "../solving/worker.ts", import.meta.url);
export const PICTURE_WORKER: URL = new URL(bundled ? "./picture-worker.js" : "../pictures/worker.ts", import.meta.url);
