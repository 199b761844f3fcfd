export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

/** Milliseconds that `work` takes. */
export function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** One line of results: what was measured, the figure, and the target or baseline beside it. */
export function report(what, figure, beside = "") {
  console.log(`  ${what.padEnd(52)} ${figure.padEnd(28)} ${beside}`);
}
