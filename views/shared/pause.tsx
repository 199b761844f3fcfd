import type { Markup } from "./visit.ts";

/** Ends one line of a link. A screen reader drops the space between them, and would run their words together. */
export function Pause(): Markup {
  return <span class="pause">, </span>;
}
