import { COOKIE_SECONDS, FLAG_COOKIE_PREFIX, type Flag } from "../play/flags.ts";
import { findAll } from "./page.ts";

const { classList } = document.documentElement;

export const isOn = (flag: Flag): boolean => classList.contains(`flag-${flag}`);

export function setFlag(flag: Flag, on: boolean): void {
  classList.toggle(`flag-${flag}`, on);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${FLAG_COOKIE_PREFIX}${flag}=1;path=/;samesite=lax;max-age=${on ? COOKIE_SECONDS : 0}`;
  for (const button of findAll(`[name=flag][value=${flag}]`)) button.setAttribute("aria-pressed", `${on}`);
}

export function rememberFlags(): void {
  addEventListener("submit", (event) => {
    const button = event.submitter as HTMLButtonElement | null;
    if (button?.name !== "flag") return;
    event.preventDefault();
    setFlag(button.value as Flag, !isOn(button.value as Flag));
  });
  addEventListener(
    "toggle",
    (event) => {
      const { id, open } = event.target as HTMLDetailsElement;
      if (id.startsWith("panel-")) setFlag(id.slice(6) as Flag, open);
    },
    true,
  );
}
