import type { Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

/** A form's token is its player's, so another token means a page that the last person left open. */
export function isLeftOpen(c: Ctx): boolean {
  const token = c.get("form").get("token");
  return !!token && token !== c.get("visit").token;
}

export function refuseIfLeftOpen(c: Ctx): void {
  if (isLeftOpen(c)) throw new Refused({ code: "playerChanged" });
}
