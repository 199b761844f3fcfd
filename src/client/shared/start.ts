import { startCopying } from "./copying.ts";
import { find } from "./dom.ts";
import { followOtherTabs, rememberFlags } from "./flags.ts";
import { watchPlayer } from "./player.ts";
import { startSound } from "./sound.ts";
import { letKeysScrollStatus, startStatus } from "./status.ts";

type Enhancement = () => void;

/** Starts what every page has, and then the page's own enhancements. */
export function startPage(...own: Enhancement[]): void {
  startEach(
    watchPlayer,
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

/** htmx would go back to `autofocus` after every reply. */
function useAutofocusOnce(): void {
  const element = find("[autofocus]");
  element?.focus();
  element?.removeAttribute("autofocus");
  // From now on the status speaks for itself.
  if (element?.getAttribute("aria-describedby") === "status") element.removeAttribute("aria-describedby");
}

/** A page that comes back from the browser's memory may be out of date. */
function reloadWhenRestored(): void {
  addEventListener("pageshow", (event) => {
    if (event.persisted) location.reload();
  });
}
