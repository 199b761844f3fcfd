// On a weak computer the frame that shows a move has time for the move alone. Everything else waits until it is painted.

/** Time for a frame to get from the main thread to the screen. */
const FRAME_MS = 25;

const waiting: (() => void)[] = [];

/** Also called before the next input is read, which must find focus where it belongs. */
export function catchUp(): void {
  for (const work of waiting.splice(0)) work();
}

export function afterPaint(work: () => void): void {
  waiting.push(work);
  requestAnimationFrame(() => setTimeout(catchUp, FRAME_MS));
}

/** Resolves just after the next move is painted, when another is least likely to arrive; or after `ms` without one. */
export function nextLull(ms: number): Promise<void> {
  return new Promise((resolve) => {
    waiting.push(resolve);
    setTimeout(resolve, ms);
  });
}
