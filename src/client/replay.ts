import { exchange } from "./exchange.ts";
import { adoptAddress, find, within } from "./page.ts";

/** Steps a solution or a review in place, by following its own links. */
export function startReplay(replay: HTMLElement, toggle: HTMLElement): void {
  let steps = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const playing = () => toggle.classList.contains("on");

  function go(link: () => Element | null | undefined): void {
    clearTimeout(timer);
    // The link is read when its turn comes, so that three quick clicks on "next" go three moves on.
    steps = steps.then(async () => {
      const address = link()?.getAttribute("href");
      if (address && (await exchange(replay, address))) adoptAddress(address);
      play(playing() && !find("#next.idle"));
    });
  }

  function play(on: boolean): void {
    clearTimeout(timer);
    toggle.classList.toggle("on", on);
    if (on) timer = setTimeout(() => go(() => find("#next")), Number(find<HTMLSelectElement>("#speed")?.value));
  }

  addEventListener("click", (event) => {
    const link = within(event, ".step");
    if (link) {
      event.preventDefault();
      play(false);
      go(() => link);
    } else if (within(event, "#autoplay")) {
      play(!playing());
      if (find("#next.idle")) go(() => find("#first"));
    }
  });
  play("start" in toggle.dataset && !matchMedia("(prefers-reduced-motion)").matches);
}
