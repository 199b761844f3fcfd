import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Visitor } from "./site.ts";

const folders = [];
const children = new Set();

export function temporaryFolder() {
  return folders[folders.push(mkdtempSync(join(tmpdir(), "huarongdao-"))) - 1];
}

/** Ends the servers that this process started, and removes its folders. */
export async function cleanUp() {
  await Promise.all([...children].map((child) => child.kill() && once(child, "exit")));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** Deno, as `npm start` and the package run it. */
const DENO = [process.execPath, "run", "-A", "--v8-flags=--max-semi-space-size=8"];
export const FROM_SOURCE = [...DENO, "src/main.ts"];
export const FROM_BUNDLE = [...DENO, "dist/main.js"];

/** Starts a real server on loopback. Resolves once it prints its address, or with `status` if it exits first. */
export async function startServer(env = {}, { command = FROM_BUNDLE, cwd } = {}) {
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: {
      ...process.env,
      DATABASE_URL: "",
      HOST: "127.0.0.1",
      PORT: "0",
      DATA_DIR: env.DATA_DIR ?? temporaryFolder(),
      ...env,
    },
  });
  children.add(child);
  const exited = once(child, "close").then(([status, signal]) => children.delete(child) && (status ?? signal));
  const server = {
    pid: child.pid,
    stdout: child.stdout,
    output: "",
    exited,
    // Deno reports a child as killed by any signal sent with `child.kill`, even one that it handled.
    stop: (signal = "SIGTERM") => process.kill(child.pid, signal) && exited,
    visitor: (headers) => new Visitor((request) => fetch(request), headers, server.origin),
    /** The most memory that it has held, in MB. Linux only. */
    peakMemory: () => Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1] / 1024),
  };
  await new Promise((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        if (server.output.length < 100_000) server.output += text;
        server.origin ??= /http:\/\/127\.0\.0\.1:\d+/.exec(server.output)?.[0];
        if (server.origin) resolve();
      });
    }
    exited.then((status) => resolve(Object.assign(server, { status })));
  });
  return server;
}
