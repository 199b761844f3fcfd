import { DAY_MS } from "../../play/clock.ts";
import { type Entry, PREFIX, storedEntries } from "./outbox-entries.ts";
import type { Outbox, Unsent } from "./queue.ts";

const KEPT_DAYS = 30;

/** Keeps unsent inputs in localStorage, so that they survive a reload. Each open page has its own entry. */
export class StoredOutbox implements Outbox {
  readonly #owner: Pick<Entry, "player" | "start">;
  readonly #key = `${PREFIX}${Math.random()}`;
  #holding = false;
  /** True while there are inputs that the browser would not store. */
  failed = false;

  constructor(owner: Pick<Entry, "player" | "start">) {
    this.#owner = owner;
  }

  keep(unsent: Unsent | undefined): void {
    this.#holding = false;
    this.failed = false;
    try {
      if (unsent) localStorage.setItem(this.#key, JSON.stringify({ ...this.#owner, keptAt: Date.now(), unsent }));
      else localStorage.removeItem(this.#key);
      this.#holding = !!unsent;
    } catch {
      this.failed = !!unsent;
    }
  }

  wasTaken(): boolean {
    return this.#holding && localStorage.getItem(this.#key) === null;
  }

  /** Removes and gives what another page left unsent for this player and game. Old entries are dropped on the way. */
  take(address: string, rev: string): Unsent | undefined {
    for (const { key, player, start, keptAt, unsent } of storedEntries()) {
      // The other page's first request may have created this game, and the reply with its address may have been lost.
      const begunUnheard = unsent.base.fields.rev === "0" && rev === "1" && start === this.#owner.start;
      const ours = player === this.#owner.player && (unsent.base.address === address || begunUnheard);
      if (ours || Date.now() - keptAt > KEPT_DAYS * DAY_MS) localStorage.removeItem(key);
      if (ours) return unsent;
    }
    return undefined;
  }
}
