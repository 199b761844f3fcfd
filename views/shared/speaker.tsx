import { asset } from "./assets.ts";
import type { Markup, Visit } from "./visit.ts";

const ICON = (
  <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
    <path class="cone" d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" />
    <path class="sounding" d="M15 9q2.5 3 0 6m3-9q5 6 0 12" />
    <path class="silent" d="m15.5 9 6 6m0-6-6 6" />
  </svg>
);

/** It starts unpressed on every page: the script presses it once music is really playing. */
export function Speaker({ visit: { t }, scene }: { visit: Visit; scene: "menu" | "play" }): Markup {
  const sounds = Object.fromEntries(["slide", "blocked", "win"].map((name) => [`data-${name}`, asset(`${name}.mp3`)]));
  return (
    <>
      <a class="button speaker without-script" href="/music" target="_blank" rel="noopener">
        {ICON}
        <span class="unseen">{t.sound.inNewTab}</span>
      </a>
      <button
        type="button"
        id="speaker"
        class="speaker with-script"
        aria-pressed="false"
        aria-label={t.sound.music}
        data-music={asset(`${scene}.mp3`)}
        {...sounds}
      >
        {ICON}
      </button>
    </>
  );
}
