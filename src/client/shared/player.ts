import { PLAYER_TAG_COOKIE } from "../../play/player-tag.ts";
import { readCookie } from "./cookies.ts";
import { findAll } from "./dom.ts";

const CHECK_MS = 500;

/** Clears this tab when the browser changes player, so that the next person cannot see or play the last one's games. */
export function watchPlayer(): void {
  const { player, personal } = document.body.dataset;
  let cleared = false;

  function check(event?: Event): void {
    const current = readCookie(PLAYER_TAG_COOKIE);
    if (current === undefined || current === player) return;
    for (const badge of findAll(".badge")) badge.remove();
    if (personal === undefined) return;
    event?.stopImmediatePropagation();
    if (cleared) return;
    cleared = true;
    document.body.hidden = true;
    // Anyone may watch a game by its address, so reloading one would show it again.
    if (/^\/(games|classes)\//.test(location.pathname)) location.replace("/");
    else location.reload();
  }

  // Checking stops when the page is being left. Otherwise a change of player here could interrupt its own redirect.
  addEventListener("beforeunload", () => clearInterval(timer));
  const timer = setInterval(check, CHECK_MS);
  for (const type of ["visibilitychange", "focus", "keydown", "pointerdown", "submit"]) {
    addEventListener(type, (event) => document.hidden || check(event), { capture: true });
  }
}
