const CHECK_MS = 200;

/** npm passes a signal only to the shell that it started, which dies without passing it on. That death is our signal. */
export function whenNpmStops(stop: () => void): void {
  if (!["start", "cli", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && stop(), CHECK_MS).unref();
}
