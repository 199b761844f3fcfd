export function find<T extends HTMLElement = HTMLElement>(selector: string): T | null {
  return document.querySelector<T>(selector);
}

export function findAll<T extends HTMLElement = HTMLElement>(selector: string): T[] {
  return [...document.querySelectorAll<T>(selector)];
}

/** An element that this kind of page always has. */
export function required<T extends HTMLElement = HTMLElement>(selector: string): T {
  const element = find<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** The nearest element at or above an event's target that matches. */
export function within<T extends HTMLElement = HTMLElement>(event: Event, selector: string): T | null {
  return event.target instanceof Element ? event.target.closest<T>(selector) : null;
}

/** Rewrites an element's text node in place, which costs far less layout than replacing it. */
export function setText(element: Element | null, text: string): void {
  const node = element?.firstChild;
  if (node && node.nodeValue !== text) node.nodeValue = text;
}

export function create(tag: string, properties: Record<string, string>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}
