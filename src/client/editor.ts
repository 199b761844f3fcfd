import { pieceAt } from "../board/board.ts";
import { readCell } from "../board/cells.ts";
import { confirmedPosition, pieceElements } from "./board.ts";
import { exchange } from "./exchange.ts";
import { adoptAddress, announce, find, within, words } from "./page.ts";
import { poll } from "./polling.ts";

/** Pixels that a press must travel to be a drag. */
const SLOP = 8;

export function startEditor(editor: HTMLElement): void {
  let work: Promise<unknown> = Promise.resolve();
  const inTurn = (request: () => Promise<unknown>) => {
    work = work.then(request);
    return work;
  };
  // The form is read when its turn comes, so that each edit builds on the one before.
  const send = (form: HTMLFormElement | null | undefined, extra: Record<string, string>) =>
    inTurn(async () => {
      const fields = [...new FormData(form ?? undefined), ...Object.entries(extra)];
      if (await exchange(editor, "/editor", { body: `${new URLSearchParams(fields as string[][])}` })) {
        adoptAddress(editor.dataset.source);
      } else announce(words.unreachable);
    });

  addEventListener("submit", (event) => {
    const button = event.submitter as HTMLButtonElement | null;
    event.preventDefault();
    send(within<HTMLFormElement>(event, "form"), button?.name ? { cell: button.value } : {});
  });

  addEventListener("pointerdown", (down) => {
    const source = within<HTMLButtonElement>(down, "#board button,[data-shape]");
    const shape = source?.dataset.shape;
    const cell = readCell(source?.value ?? "");
    const carried = cell ? pieceElements()[pieceAt(confirmedPosition().board, cell)] : source?.querySelector("i");
    if (!source || !carried || down.button) return;
    const listening = new AbortController();
    const follow = (event: PointerEvent) => {
      const [dx, dy] = [event.x - down.x, event.y - down.y];
      const held = event.type === "pointermove";
      carried.style.translate = held ? `${dx}px ${dy}px` : "";
      carried.classList.toggle("held", held);
      if (!held) listening.abort();
      const under = document.elementsFromPoint(event.x, event.y).find(({ id }) => id.startsWith("cell-"));
      if (event.type === "pointerup" && Math.hypot(dx, dy) > SLOP && under !== source) {
        send(find("#bench"), { from: shape ?? source.value, cell: under?.id.slice(5) ?? "" });
      }
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, listening);
  });
  poll(inTurn);
}
