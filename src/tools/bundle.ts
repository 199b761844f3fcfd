import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { builtinModules } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "../server/paths.ts";

/**
 * Bundles the server into dist/: Node cannot run TSX, and Deno refuses TypeScript under node_modules. Gives the files
 * that went into it.
 */
export async function bundleServer(): Promise<string[]> {
  const dist = join(ROOT, "dist");
  mkdirSync(dist, { recursive: true });
  for (const name of readdirSync(dist)) if (!name.endsWith(".zip")) rmSync(join(dist, name), { recursive: true });
  const { metafile } = await build({
    metafile: true,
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
  return Object.keys(metafile.inputs);
}
