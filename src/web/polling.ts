import { digest } from "../actions/signing.ts";
import type { Ctx } from "./context.ts";

// A page that keeps itself up to date sends a stamp with each poll, so the server need not remember the page. A stamp
// is a digest of what the page shows. Dots and a few notes may follow it, for the server to read back at the next poll.

export function stampFor(shown: unknown, ...notes: (string | number)[]): string {
  return [digest(JSON.stringify(shown)), ...notes].join(".");
}

/** Undefined unless the request is a poll. */
export function polledStamp(c: Ctx): string | undefined {
  return c.req.header("huarongdao-seen");
}

export function polledNotes(c: Ctx): string[] {
  return polledStamp(c)?.split(".").slice(1) ?? [];
}

export function isPoll(c: Ctx): boolean {
  return polledStamp(c) !== undefined;
}

/** Answers a poll from a page that already shows `stamp`; undefined if it shows something older. */
export function unchanged(c: Ctx, stamp: string): Response | undefined {
  return polledStamp(c) === stamp ? nothingNew(c) : undefined;
}

/** Tells the script to leave the page as it is. */
export function nothingNew(c: Ctx): Response {
  return c.body(null, 204, { "Cache-Control": "private, no-store", Huarongdao: "1" });
}
