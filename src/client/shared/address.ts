import { findAll } from "./dom.ts";

/** Puts what the page now shows in the address bar, and in the links to other languages. */
export function showAddress(address: string | undefined): void {
  history.replaceState(null, "", address);
  for (const link of findAll<HTMLAnchorElement>("[hreflang]")) {
    link.href = `${location.search}${location.search ? "&" : "?"}lang=${link.hreflang}`;
  }
}
