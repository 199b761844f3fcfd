import { PLAYER_TAG_COOKIE } from "../../play/player-tag.ts";
import { readCookie } from "./cookies.ts";
import { findAll } from "./dom.ts";

const CHECK_MS = 500;
/** A page that is still here this long after it was left is staying, as it does after a download or a press of Stop. */
const LEAVING_MS = 30_000;

/** Clears this tab when the browser changes player, so that the next person cannot see or play the last one's games. */
export function watchPlayer(): void {
  const { player, personal } = document.body.dataset;
  let cleared = false;
  let leavingUntil = 0;

  function check(event?: Event): void {
    const current = readCookie(PLAYER_TAG_COOKIE);
    if (current === undefined || current === player) return;
    for (const badge of findAll(".badge")) badge.remove();
    if (personal === undefined) return;
    event?.stopImmediatePropagation();
    document.body.hidden = true;
    // This page's own form may have changed the player, and loading another page now would interrupt its redirect.
    if (cleared || performance.now() < leavingUntil) return;
    cleared = true;
    // Anyone may watch a game by its address, so reloading one would show it again.
    if (/^\/(games|classes)\//.test(location.pathname)) location.replace("/");
    else location.reload();
  }

  function noteLeaving(event: Event): void {
    // A later listener may yet cancel the event, and send the form by script.
    setTimeout(() => {
      if (!event.defaultPrevented) leavingUntil = performance.now() + LEAVING_MS;
    });
  }

  // iOS never fires `beforeunload`, so a form's submission counts too.
  for (const type of ["beforeunload", "submit"]) addEventListener(type, noteLeaving);
  setInterval(check, CHECK_MS);
  for (const type of ["visibilitychange", "focus", "keydown", "pointerdown", "submit"]) {
    addEventListener(type, (event) => document.hidden || check(event), { capture: true });
  }
}
