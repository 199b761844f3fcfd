import { find, required, within } from "./dom.ts";
import { isOn, setFlag } from "./flags.ts";

type Effect = "slide" | "blocked" | "win";

const loaded = new Map<Effect | "music", HTMLAudioElement>();

/** Nothing is downloaded until a sound is first played. */
function play(name: Effect | "music"): HTMLAudioElement {
  const audio = loaded.get(name) ?? new Audio(find("#speaker")?.dataset[name]);
  loaded.set(name, audio);
  // The browser may refuse to play. That needs no handling, since the speaker button shows the audio's real state.
  audio.play().catch(() => {});
  return audio;
}

export function playEffect(name: Effect): void {
  if (isOn("effects")) play(name).currentTime = 0;
}

function playMusic(speaker: HTMLElement): void {
  const music = play("music");
  const showState = () => speaker.setAttribute("aria-pressed", String(!music.paused && !music.error));
  music.loop = true;
  music.onplaying = showState;
  music.onpause = showState;
  music.onerror = showState;
}

export function startSound(): void {
  const speaker = required("#speaker");
  speaker.addEventListener("click", () => {
    const music = loaded.get("music");
    const turnOn = !music || music.paused;
    setFlag("music", turnOn);
    setFlag("effects", turnOn);
  });
  addEventListener("flagchange", () => {
    if (isOn("music")) playMusic(speaker);
    else loaded.get("music")?.pause();
  });
  // Music that was refused as the page opened may start at the player's first click or key.
  const resume = (event: Event) => {
    if (isOn("music") && !within(event, "#speaker")) playMusic(speaker);
  };
  addEventListener("pointerup", resume);
  addEventListener("keydown", resume);
  if (isOn("music")) playMusic(speaker);
}
