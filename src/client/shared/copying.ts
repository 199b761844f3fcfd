import { within } from "./dom.ts";
import { announce, sentence } from "./status.ts";

/** The clipboard exists only on HTTPS and localhost. Elsewhere the buttons stay hidden, and a link selects itself. */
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
