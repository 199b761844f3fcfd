import { stop } from "esbuild";
import { buildAssets } from "./assets.ts";
import { bundleServer } from "./bundle.ts";

await Promise.all([buildAssets(), !process.argv.includes("--assets") && bundleServer()]);
await stop();
