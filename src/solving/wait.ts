/** Waits for `work`, but no longer than `ms`. The work is not cancelled, so the solver still caches its answer. */
export function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    work.catch(() => {}).then(() => resolve(clearTimeout(timer)));
  });
}
