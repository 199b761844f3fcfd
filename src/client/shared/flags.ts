import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, type Flag, isFlag, PANELS, SETTINGS } from "../../play/flags.ts";
import { whenLookedAt } from "./attention.ts";
import { readCookie, writeCookie } from "./cookies.ts";
import { findAll } from "./dom.ts";

const { classList } = document.documentElement;

export const isOn = (flag: Flag): boolean => classList.contains(`flag-${flag}`);

export function setFlag(flag: Flag, on: boolean): void {
  classList.toggle(`flag-${flag}`, on);
  writeCookie(FLAG_COOKIE_PREFIX + flag, "1", on ? COOKIE_SECONDS : 0);
  for (const button of findAll(`[name=flag][value=${flag}]`)) button.setAttribute("aria-pressed", `${on}`);
  dispatchEvent(new Event("flagchange"));
}

/** Changes settings without a page load, and remembers which panels are open. */
export function rememberFlags(): void {
  addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!(button instanceof HTMLButtonElement) || button.name !== "flag" || !isFlag(button.value)) return;
    event.preventDefault();
    setFlag(button.value, !isOn(button.value));
  });
  const rememberPanel = ({ target }: Event) => {
    if (!(target instanceof HTMLDetailsElement)) return;
    const panel = PANELS.find((name) => target.id === `panel-${name}`);
    if (panel) setFlag(panel, target.open);
  };
  // This event does not bubble.
  addEventListener("toggle", rememberPanel, { capture: true });
}

/** Takes up the settings that another tab has changed. Panels stay as they are. */
export function followOtherTabs(): void {
  whenLookedAt(() => {
    for (const flag of SETTINGS) {
      const on = readCookie(FLAG_COOKIE_PREFIX + flag) === "1";
      if (on !== isOn(flag)) setFlag(flag, on);
    }
  });
}
