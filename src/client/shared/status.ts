import { spellColumns } from "../../board/spelling.ts";
import type { ScriptWords } from "../../i18n/script-words.ts";
import { create, find } from "./dom.ts";
import { isOn } from "./flags.ts";

const WORDS: ScriptWords = JSON.parse(document.body.dataset.words ?? "{}");

/** The last result from the server. Announcements made by the script do not replace it. */
let lastResult = copyContents(find("#status"));
let focusSaysMoves = false;

function copyContents(parent: Node | null): Node[] {
  return [...(parent?.childNodes ?? [])].map((node) => node.cloneNode(true));
}

/** One of the sentences that the page carries for its script, with "{0}" and "{1}" filled in. */
export function sentence(name: keyof ScriptWords, ...values: string[]): string {
  const text = values.reduce((filled, value, i) => filled.replace(`{${i}}`, value), WORDS[name]);
  return isOn("spell-columns") ? spellColumns(text) : text;
}

export function announce(...contents: (string | Node)[]): void {
  const status = find("#status");
  if (!status) return;
  // Orca reads only what is added to a live region, and skips text that it has just said. So each announcement is a new
  // element, and a repeated one gets a no-break space to make it differ.
  const words = document.createElement("span");
  words.append(...contents);
  if (words.textContent === status.textContent) words.append("\u00a0");
  status.replaceChildren(words);
}

/** For what someone who sees the page can see already. */
export function announceUnseen(text: string): void {
  announce(create("span", { className: "unseen", textContent: text }));
}

/** Records whether focus follows the moved piece. If so, the result does not name that piece aloud again. */
export function setFocusSaysMoves(says: boolean): void {
  focusSaysMoves = says;
}

export function announceResult(result: DocumentFragment): void {
  // The fragment holds the reply's own #status, of which only the contents are wanted.
  const contents = result.querySelector("#status") ?? result;
  lastResult = copyContents(contents);
  for (const echo of focusSaysMoves ? result.querySelectorAll(".echo") : []) echo.setAttribute("aria-hidden", "true");
  announce(...contents.childNodes);
}

export function repeatResult(): void {
  announce(...lastResult.map((node) => node.cloneNode(true)));
}

export function startStatus(): void {
  find("#status[aria-live]")?.setAttribute("aria-live", "polite");
}

/** Makes the status box a tab stop while its text overflows, because Safari does not let keys scroll it otherwise. */
export function letKeysScrollStatus(): void {
  const box = find(".status-box");
  const status = find("#status");
  if (!box || !status) return;
  const observer = new ResizeObserver(() => {
    if (box.scrollHeight > box.clientHeight) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  });
  observer.observe(box);
  observer.observe(status);
}
