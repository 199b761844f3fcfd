import type { ScriptWords } from "../../i18n/script-words.ts";
import { find } from "./dom.ts";

/** One of the sentences that the page carries for its script. */
export function sentence(name: keyof ScriptWords): string {
  const words: ScriptWords = JSON.parse(document.body.dataset.words ?? "{}");
  return words[name];
}

export function announce(text: string): void {
  const status = find("#status");
  // A live region that does not change is not read, so a repeated result gets an unspoken difference.
  if (status) status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}
