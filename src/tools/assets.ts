import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BUILT_ASSETS, ROOT } from "../server/paths.ts";

/** Bundles a script and a stylesheet for each kind of page, and gives every static file a hashed name and a gzipped twin. */
export async function buildAssets(): Promise<void> {
  const shared = {
    absWorkingDir: ROOT,
    outdir: BUILT_ASSETS,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
  } as const;
  const results = await Promise.all([
    // An older browser cannot parse this, or ignores modules, and is left with the plain forms.
    build({
      ...shared,
      entryPoints: ["src/client/pages/*.ts"],
      format: "esm",
      alias: { "htmx.org": "htmx.org/dist/htmx.esm.min.js" },
      target: ["chrome109", "firefox115"],
    }),
    build({
      ...shared,
      entryPoints: ["static/css/pages/*.css"],
      target: "chrome49",
      external: ["/panels/*"],
      loader: { ".svg": "file" },
    }),
    build({
      ...shared,
      entryPoints: ["static/art/favicon.svg", "static/audio/*.mp3"],
      loader: { ".svg": "copy", ".mp3": "copy" },
    }),
  ]);

  const files = new Map<string, Uint8Array>();
  for (const { path, contents } of results.flatMap((result) => result.outputFiles)) {
    files.set(basename(path), contents);
    // Level 8 packs our scripts a little smaller than level 9 does.
    if (/\.(js|css|svg)$/.test(path)) files.set(`${basename(path)}.gz`, gzipSync(contents, { level: 8, memLevel: 9 }));
  }
  // Files that have not changed stay in place, so that a running server goes on finding them.
  mkdirSync(BUILT_ASSETS, { recursive: true });
  const present = readdirSync(BUILT_ASSETS);
  for (const [name, contents] of files) if (!present.includes(name)) writeFileSync(join(BUILT_ASSETS, name), contents);
  for (const name of present) if (!files.has(name)) rmSync(join(BUILT_ASSETS, name));
}
