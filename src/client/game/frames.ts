// On a weak computer the frame that shows a move has time for the move alone. Everything else waits until it is painted.

/** Time for a frame to get from the main thread to the screen. */
const FRAME_MS = 25;

const deferred: (() => void)[] = [];

/** Also called before the next input is read, which must find focus where it belongs. */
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
