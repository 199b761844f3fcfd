import type { Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

/** Whether the form came from a page that an earlier player left open. Each player's forms have their own token. */
export function isLeftOpen(c: Ctx): boolean {
  const token = c.get("form").get("token");
  return !!token && token !== c.get("visit").token;
}

export function refuseIfLeftOpen(c: Ctx): void {
  if (isLeftOpen(c)) throw new Refused({ code: "playerChanged" });
}
