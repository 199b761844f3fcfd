const CHECK_MS = 200;

/** Calls `stop` when the parent process dies. npm signals only the shell it started, which does not pass that on. */
export function whenNpmStops(stop: () => void): void {
  if (!["start", "class", "cli", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), CHECK_MS).unref();
}
