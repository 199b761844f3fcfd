import { storedEntries } from "../game/outbox-entries.ts";
import { create, find, findAll } from "../shared/dom.ts";
import { sentence } from "../shared/status.ts";

/**
 * Leads back to a deal or a linked board that was begun during a cut. The server has never heard of it, and only the
 * browser knows its address. Any other game is found in its usual place, and sends its moves when it is opened.
 */
export function offerUnsentGames(): void {
  const latestFirst = storedEntries()
    .filter(({ player }) => player === document.body.dataset.player)
    .sort((a, b) => b.keptAt - a.keptAt)
    .map(({ unsent }) => unsent.base.address)
    .filter((address) => address.includes("board="));
  if (latestFirst.length === 0) return;

  const line = create("p", { id: "unsent", className: "centred" });
  line.append(create("a", { className: "button", href: latestFirst[0], textContent: sentence("continueUnsent") }));
  find(".masthead")?.after(line);

  for (const card of findAll<HTMLAnchorElement>("a.card")) {
    const address = latestFirst.find((each) => each.startsWith(`${card.pathname}?`));
    if (!address) continue;
    card.href = address;
    if (!card.querySelector("em")) card.append(create("em", { textContent: sentence("underWay") }));
  }
}
