import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { BUILT_ASSETS, ROOT } from "../server/paths.ts";
import { drawnFiles } from "./sprites/files.ts";

/**
 * Bundles a script and a stylesheet for each kind of page, and draws the sprites and icons. Every file gets a hashed
 * name, and text gets a gzipped twin. Gives the files that went into the bundles.
 */
export async function buildAssets(): Promise<string[]> {
  const shared = {
    absWorkingDir: ROOT,
    outdir: BUILT_ASSETS,
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    metafile: true,
  } as const;
  const results = await Promise.all([
    // An older browser ignores modules, cannot parse this or is stopped by baseline.ts, and keeps the plain forms.
    build({
      ...shared,
      entryPoints: ["src/client/pages/*.ts"],
      format: "esm",
      target: ["chrome93", "firefox92", "safari15.4"],
      inject: ["src/client/shared/baseline.ts"],
    }),
    build({ ...shared, entryPoints: ["src/client/fallback.ts"], format: "iife", target: "es5" }),
    build({
      ...shared,
      entryPoints: ["static/css/pages/*.css"],
      target: "chrome49",
      external: ["/panels/*"],
      loader: { ".svg": "file" },
    }),
    build({
      ...shared,
      entryPoints: ["static/art/favicon.svg", "static/audio/*.mp3", "@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm"],
      loader: { ".svg": "copy", ".mp3": "copy", ".wasm": "copy" },
    }),
  ]);

  // Files that have not changed stay in place, so that a running server goes on finding them.
  mkdirSync(BUILT_ASSETS, { recursive: true });
  const present = readdirSync(BUILT_ASSETS);
  const wanted = new Set<string>();
  async function keep(name: string, make: () => Uint8Array | Promise<Uint8Array>): Promise<void> {
    wanted.add(name);
    if (!present.includes(name)) writeFileSync(join(BUILT_ASSETS, name), await make());
  }
  for (const { path, contents } of results.flatMap((result) => result.outputFiles)) {
    await keep(basename(path), () => contents);
    // Plain HTTP has no Brotli, and Zopfli's gzip is 3% smaller than zlib's.
    if (/\.(js|css|svg)$/.test(path))
      await keep(`${basename(path)}.gz`, () => gzipAsync(contents, { numiterations: 5 }));
  }
  for (const { name, make } of drawnFiles()) await keep(name, make);
  for (const name of present) if (!wanted.has(name)) rmSync(join(BUILT_ASSETS, name));
  return results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
