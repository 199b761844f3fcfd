import { setTimeout as sleep } from "node:timers/promises";

/** Reloads a review until it has been worked out. */
export async function filledIn(page) {
  return page.find("#pending") ? await filledIn(await sleep(100).then(() => page.reload())) : page;
}
