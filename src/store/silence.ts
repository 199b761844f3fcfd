import { StoreUnavailable } from "./failure.ts";

const SILENCE_MS = 5000;
const LONGEST_WAIT_MS = 30_000;

/**
 * Gives a function that fails work which the database never answers. When a whole class joins at once, some wait in a
 * queue for many seconds. That is not silence, so work is given longer while the database is answering others.
 */
export function silenceWatch(onSilence: (since: number) => void): <T>(work: Promise<T>) => Promise<T> {
  let answers = 0;
  return (work) =>
    new Promise((resolve, reject) => {
      const started = performance.now();
      let heard = answers;
      const timer = setInterval(() => {
        const isBusy = answers > heard && performance.now() - started < LONGEST_WAIT_MS;
        heard = answers;
        if (isBusy) return;
        clearInterval(timer);
        onSilence(started);
        reject(new StoreUnavailable({ code: "TIMEOUT" }));
      }, SILENCE_MS);
      work
        .then((value) => {
          answers++;
          resolve(value);
        }, reject)
        .finally(() => clearInterval(timer));
    });
}
