import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../server/paths.ts";
import { buildAssets } from "./assets.ts";

// Rebuilds and restarts on every change. `deno run --watch` alone would miss the script, styles and art.

let server: ChildProcess | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let work = Promise.resolve();

async function stopServer(): Promise<void> {
  if (server?.exitCode === null && server.signalCode === null && server.kill()) await once(server, "exit");
}

async function restart(): Promise<void> {
  // esbuild has already printed what is wrong, and the next change may mend it.
  await buildAssets().catch(() => {});
  await stopServer();
  server = spawn(process.execPath, ["run", "-A", join(ROOT, "src/main.ts"), ...process.argv.slice(2)], {
    stdio: "inherit",
  });
}

function schedule(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    work = work.then(restart);
  }, 100);
}

for (const folder of ["src", "views", "static/css", "static/art", "static/audio"])
  watch(join(ROOT, folder), { recursive: true }, schedule);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopServer().then(() => process.exit(0)));
schedule();
