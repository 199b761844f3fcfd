import { within } from "./dom.ts";
import { announce, sentence } from "./status.ts";

/** Starts the buttons that copy a link or send it. Send stays hidden where the system has no share sheet. */
export function startCopying(): void {
  const canSend = "share" in navigator;
  document.documentElement.classList.toggle("can-send", canSend);
  addEventListener("click", (event) => {
    const sender = within(event, "[data-send]");
    if (sender && canSend) {
      event.preventDefault();
      send(sender);
    }
    const box = within(event, "[readonly],.copy")?.parentElement?.querySelector("input");
    box?.select();
    if (box && event.target !== box) copy(box);
  });
}

async function send(sender: HTMLElement): Promise<void> {
  const { message: text, send: url } = sender.dataset;
  try {
    // A result line holds its own words, and so is not an address.
    await navigator.share(text ? { text, url } : { text: url });
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === "AbortError") return;
    if (sender instanceof HTMLAnchorElement) location.assign(sender.href);
    else sender.parentElement?.querySelector<HTMLElement>(".copy")?.click();
  }
}

/** Plain HTTP has no clipboard API, but it has the older command that copies what is selected. */
function copy(box: HTMLInputElement): void {
  const report = (copied: boolean) => announce(sentence(copied ? "copied" : "notCopied"));
  if (!navigator.clipboard) report(document.execCommand("copy"));
  else
    navigator.clipboard.writeText(box.value).then(
      () => report(true),
      () => report(false),
    );
}
