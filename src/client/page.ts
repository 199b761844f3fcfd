import type { ScriptWords } from "../i18n/script-words.ts";

export const words: ScriptWords = JSON.parse(document.body.dataset.words ?? "{}");

export const find = <T extends HTMLElement = HTMLElement>(selector: string): T | null =>
  document.querySelector<T>(selector);

export const findAll = <T extends HTMLElement = HTMLElement>(selector: string): T[] => [
  ...document.querySelectorAll<T>(selector),
];

/** The nearest element at or above an event's target that matches. */
export const within = <T extends HTMLElement = HTMLElement>(event: Event, selector: string): T | null | undefined =>
  (event.target as Element).closest?.<T>(selector);

/** Rewrites an element's text node in place, which costs far less layout than replacing it. */
export function setText(element: Element | null, text: string): void {
  const node = element?.firstChild;
  if (node && node.nodeValue !== text) node.nodeValue = text;
}

export function announce(text: string): void {
  const status = find("#status");
  // A live region that does not change is not read, so a repeated result gets an unspoken difference.
  if (status) status.textContent = status.textContent === text ? `${text}\u00a0` : text;
}

/** Puts what the page now shows in the address bar, and in the links to other languages. */
export function adoptAddress(address: string | undefined): void {
  history.replaceState(null, "", address);
  for (const link of findAll<HTMLAnchorElement>("[hreflang]")) {
    link.href = `${location.search}${location.search ? "&" : "?"}lang=${link.hreflang}`;
  }
}
