import { find } from "./dom.ts";
import { announceUnseen, repeatResult } from "./status.ts";

// The notices are in views/shared/notices.tsx.

function wordsOf(notice: HTMLElement): string {
  return notice.firstChild?.textContent ?? "";
}

/** Uncovers a notice, and has the live region say it once. */
export function showNotice(notice: HTMLElement): void {
  if (!notice.hidden) return;
  notice.hidden = false;
  announceUnseen(wordsOf(notice));
}

export function hideNotice(notice: HTMLElement): void {
  if (notice.hidden) return;
  notice.hidden = true;
  if (find("#status")?.textContent.includes(wordsOf(notice))) repeatResult();
}
