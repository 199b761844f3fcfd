import type { Markup } from "./visit.ts";

/** Parts two lines of one link. A screen reader drops the space between them, and would run their words together. */
export function Pause(): Markup {
  return <span class="unseen">, </span>;
}
