import { startCopying } from "./copying.ts";
import { find } from "./dom.ts";
import { followOtherTabs, rememberFlags } from "./flags.ts";
import { watchPlayer } from "./player.ts";
import { startSound } from "./sound.ts";
import { letKeysScrollStatus, startStatus } from "./status.ts";
import { tellZone } from "./zone.ts";

type Enhancement = () => void;

/** Starts what every page has, and then the page's own enhancements. */
export function startPage(...own: Enhancement[]): void {
  startEach(
    watchPlayer,
    tellZone,
    startStatus,
    letKeysScrollStatus,
    useAutofocusOnce,
    reloadWhenRestored,
    rememberFlags,
    followOtherTabs,
    startSound,
    startCopying,
    ...own,
  );
  document.documentElement.classList.add("scripted");
}

/** The page works without any one enhancement, so one that throws is logged and the rest still start. */
export function startEach(...enhancements: Enhancement[]): void {
  for (const start of enhancements) {
    try {
      start();
    } catch (error) {
      console.error(error);
    }
  }
}

/** Applies `autofocus` and then removes it, because htmx would move focus there again after every reply. */
function useAutofocusOnce(): void {
  const element = find("[autofocus]");
  element?.focus();
  element?.removeAttribute("autofocus");
  // A live region announces later results, so this element no longer needs it as its description. A refused field's
  // reason is not in one, and is heard only as the description.
  if (element?.getAttribute("aria-describedby") === "status" && find("#status[aria-live]"))
    element.removeAttribute("aria-describedby");
}

/** A page that comes back from the browser's memory may be out of date. */
function reloadWhenRestored(): void {
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
