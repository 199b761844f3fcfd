import { within } from "./dom.ts";
import { announce, sentence } from "./status.ts";

/** Starts the Copy buttons. They stay hidden on plain HTTP, which has no clipboard; a click still selects the link. */
export function startCopying(): void {
  document.documentElement.classList.toggle("can-copy", !!navigator.clipboard);
  addEventListener("click", (event) => {
    const box = within(event, "[readonly],.copy")?.parentElement?.querySelector("input");
    box?.select();
    if (!box || event.target === box) return;
    navigator.clipboard.writeText(box.value).then(
      () => announce(sentence("copied")),
      () => announce(sentence("notCopied")),
    );
  });
}
