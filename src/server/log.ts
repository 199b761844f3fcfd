import { createWriteStream } from "node:fs";
import { Writable } from "node:stream";
import type { WritableStream } from "node:stream/web";
import { setTimeout as pause } from "node:timers/promises";

const FLUSH_MS = 100;
const LAST_FLUSH_MS = 300;
/** About 15,000 lines. Past this, lines are counted and dropped. */
const MOST_UNWRITTEN_BYTES = 1_000_000;

// Not console.log, which stops the whole server while nobody reads the output, as when text is selected in a Windows
// console.
const output = waitlessOutput();
output.on("error", () => {});
let lines: string[] = [];
let dropped = 0;

/** Gathers lines for a moment, since a write for each would cost as much as storing the move. */
export function logWithoutWaiting(line: string): void {
  if (lines.push(line) === 1) setTimeout(flushLog, FLUSH_MS);
}

/** Resolves once the lines are written, which may be never. */
function flushLog(): Promise<void> {
  const batch = lines;
  lines = [];
  if (output.writableLength > MOST_UNWRITTEN_BYTES) {
    dropped += batch.length;
    return Promise.resolve();
  }
  if (dropped) batch.unshift(`${dropped} lines were dropped, because the log was not being read.`);
  dropped = 0;
  return new Promise((resolve) => output.write(batch.map((line) => `${line}\n`).join(""), () => resolve()));
}

/** Ends the process, with the log written out if anyone is reading it. */
export async function exitAfterLog(): Promise<never> {
  await Promise.race([flushLog(), pause(LAST_FLUSH_MS)]);
  process.exit(0);
}

/** `process.stdout` waits always on Deno, and on Node for a terminal or on Windows. */
function waitlessOutput(): Writable {
  const { Deno } = globalThis as { Deno?: { stdout: { writable: WritableStream } } };
  if (Deno) return Writable.fromWeb(Deno.stdout.writable);
  const waits = process.stdout.isTTY || process.platform === "win32";
  return waits ? createWriteStream("", { fd: 1, autoClose: false }) : process.stdout;
}
