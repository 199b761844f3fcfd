// A slow computer can draw a move within one frame only if it does nothing else, so other work waits for the paint.

/** Time for a frame to get from the main thread to the screen. */
const FRAME_MS = 25;

const deferred: (() => void)[] = [];

/** Runs the waiting work now. This also happens before each input, so that the input finds focus in the right place. */
export function runDeferred(): void {
  for (const work of deferred.splice(0)) work();
}

export function afterPaint(work: () => void): void {
  deferred.push(work);
  requestAnimationFrame(() => setTimeout(runDeferred, FRAME_MS));
}

/** Resolves just after the next move is painted, when another is least likely to arrive; or after `ms` without one. */
export function afterNextMove(ms: number): Promise<void> {
  return new Promise((resolve) => {
    deferred.push(resolve);
    setTimeout(resolve, ms);
  });
}
