import { isOn, setFlag } from "./flags.ts";
import { find, within } from "./page.ts";

const speaker = find("#speaker");
const loaded: Record<string, HTMLAudioElement> = {};

/** Nothing is downloaded until a sound is first played. */
function start(name: string): HTMLAudioElement {
  loaded[name] ??= new Audio(speaker?.dataset[name]);
  // A browser may refuse. The button follows what really happens, so there is nothing more to do.
  loaded[name].play().catch(() => {});
  return loaded[name];
}

export function playEffect(name: "slide" | "blocked" | "win"): void {
  if (isOn("effects")) start(name).currentTime = 0;
}

function playMusic(): void {
  const music = start("music");
  music.loop = true;
  music.onplaying =
    music.onpause =
    music.onerror =
      () => speaker?.setAttribute("aria-pressed", `${!music.paused && !music.error}`);
}

export function startSound(): void {
  // Music that was refused as the page opened may start at the player's first click or key.
  const resume = (event?: Event) => isOn("music") && !(event && within(event, "#speaker")) && playMusic();
  for (const type of ["pointerup", "keydown"]) addEventListener(type, resume);
  resume();
  speaker?.addEventListener("click", () => {
    const on = loaded.music?.paused !== false;
    setFlag("music", on);
    setFlag("effects", on);
    if (on) playMusic();
    else loaded.music.pause();
  });
}
