const FLUSH_MS = 100;
let lines: string[] = [];

/** Gathers lines for a moment, since a write for each would cost as much as storing the move. */
export function log(line: string): void {
  if (lines.push(line) === 1) setTimeout(flushLog, FLUSH_MS);
}

export function flushLog(): void {
  if (lines.length) console.log(lines.join("\n"));
  lines = [];
}
