import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../paths.ts";

/** Bundles the server into dist/: Node cannot run TSX, and Deno refuses TypeScript under node_modules. */
export async function bundleServer(): Promise<void> {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: { main: "src/main.ts", launcher: "src/launcher.ts", worker: "src/solving/worker.ts" },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    charset: "utf8",
    external: ["better-sqlite3"],
  });
}
