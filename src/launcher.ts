#!/usr/bin/env node
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";
import { whenNpmStops } from "./server/orphan.ts";

// The package's `bin`. It runs the app on this Node if that is new enough, and on the packaged Deno if not.

const main = new URL("./main.js", import.meta.url);
const [major, minor] = process.versions.node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 12)) await import(main.href);
else {
  // The real binary: Deno's own wrapper script passes no signals on, and would leave the server behind.
  const deno = (createRequire(import.meta.url)("deno/install_api.cjs") as { runInstall(): string }).runInstall();
  // A smaller heap for young objects saves 60 MB under load, at no cost in speed. `npm start` does the same.
  const flags = [
    "run",
    "-A",
    "--v8-flags=--max-semi-space-size=8",
    "--no-config",
    "--no-lock",
    "--node-modules-dir=manual",
  ];
  const child = spawn(deno, [...flags, fileURLToPath(main), ...process.argv.slice(2)], {
    stdio: "inherit",
    env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  whenNpmStops(() => child.kill());
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal ?? "SIGTERM"]));
}
