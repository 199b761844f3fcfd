import { COOKIE_SECONDS } from "../../play/flags.ts";
import { ZONE_COOKIE } from "../../play/zone-cookie.ts";
import { readCookie, writeCookie } from "./cookies.ts";
import { find } from "./dom.ts";

/** Tells the server the browser's time zone. A daily page that was made for another midnight is then loaded again. */
export function tellZone(): void {
  const before = readCookie(ZONE_COOKIE);
  writeCookie(ZONE_COOKIE, Intl.DateTimeFormat().resolvedOptions().timeZone, COOKIE_SECONDS);
  const ahead = find("#day-turns")?.dataset.minutesAhead;
  // Only a changed cookie can change the page, so a browser that refuses cookies does not reload for ever.
  if (ahead && +ahead !== -new Date().getTimezoneOffset() && readCookie(ZONE_COOKIE) !== before) location.reload();
}
