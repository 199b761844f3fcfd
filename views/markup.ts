import { raw } from "hono/html";
import type { Markup } from "./visit.ts";

// What is drawn many times for every move (cells, pieces, list items) is joined as plain strings, at a tenth of the
// cost of a JSX node each. Any text in such a string goes through `escaped`.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escaped(text: string): string {
  return /[&<>"']/.test(text) ? text.replace(/[&<>"']/g, (character) => ENTITIES[character]) : text;
}

export function joined<T>(items: readonly T[], write: (item: T, index: number) => string): Markup {
  let text = "";
  for (let i = 0; i < items.length; i++) text += write(items[i], i);
  return raw(text);
}
