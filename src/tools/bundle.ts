import { rmSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../server/paths.ts";

/** Bundles the server into dist/: Node cannot run TSX, and Deno refuses TypeScript under node_modules. */
export async function bundleServer(): Promise<void> {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: {
      main: "src/main.ts",
      launcher: "src/launcher.ts",
      worker: "src/solving/worker.ts",
      "picture-worker": "src/pictures/worker.ts",
    },
    outdir: "dist",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    charset: "utf8",
    // Deno 2.5 knows Node's modules only by their prefixed names.
    alias: Object.fromEntries(
      builtinModules.filter((name) => /^[a-z_]+$/.test(name)).map((name) => [name, `node:${name}`]),
    ),
    external: ["better-sqlite3"],
  });
}
