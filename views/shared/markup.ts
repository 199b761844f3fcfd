import { raw } from "hono/html";
import { escapeToBuffer } from "hono/utils/html";
import type { Markup } from "./visit.ts";

// What is drawn for every move (cells, pieces, panels) is joined as strings, which costs far less than a JSX node
// each. Any text in such a string goes through `escaped`.

export function escaped(text: string): string {
  const buffer: [string] = [""];
  escapeToBuffer(text, buffer);
  return buffer[0];
}

export function joined<T>(items: readonly T[], write: (item: T, index: number) => string): Markup {
  let text = "";
  for (let i = 0; i < items.length; i++) text += write(items[i], i);
  return raw(text);
}
