import { exchange } from "./exchange.ts";
import { isOn } from "./flags.ts";
import { find } from "./page.ts";

const POLL_MS = 1000;

/** Keeps the part of the page with `data-live` up to date. `run` decides whether this is a good moment. */
export function poll(run: (request: () => Promise<unknown>) => Promise<unknown>): void {
  setTimeout(async () => {
    const part = find("[data-live]");
    if (part && !document.hidden && !(isOn("paused") && find("[value=paused]"))) {
      // The server answers with nothing while this stamp is current.
      const headers = { "Huarongdao-Seen": part.dataset.live ?? "" };
      await run(async () => {
        // What is gone stays gone, and is said once.
        if ((await exchange(part, location.href, { headers })) >= 400) delete part.dataset.live;
      });
    }
    poll(run);
  }, POLL_MS);
}
