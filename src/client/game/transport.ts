import htmx from "htmx.org";
import { readModel } from "../board-model.ts";
import { showAddress } from "../shared/address.ts";
import { required } from "../shared/dom.ts";
import { isAnswer } from "../shared/htmx.ts";
import { announce, sentence } from "../shared/status.ts";
import { afterNextMove } from "./frames.ts";
import type { Transport } from "./queue.ts";

const LONGEST_HOLD_MS = 250;
/** A hint that takes longer than this gets a word of explanation. */
const SLOW_HINT_MS = 1200;

/** Posts inputs with the board's own form, and morphs each answer into `game`. */
export function createTransport(game: HTMLElement): Transport {
  return {
    confirmed: () => readModel(game),

    prepare(inputs, moreWaiting) {
      const form = required<HTMLFormElement>("#play");
      const address = form.action;
      const body = new URLSearchParams();
      for (const [name, value] of new FormData(form)) body.append(name, String(value));
      for (const { field, value } of inputs) body.append(field, value);
      let explainDelay = inputs.some(({ value }) => value === "hint");

      return async () => {
        const timer = explainDelay ? setTimeout(() => announce(sentence("thinking")), SLOW_HINT_MS) : undefined;
        explainDelay = false;
        const status = await post(game, address, body, moreWaiting);
        clearTimeout(timer);
        // The first POST makes the game, and from then on the address bar is a link to it.
        if (form.action !== address) showAddress(form.action);
        return status;
      };
    },
  };
}

async function post(
  game: HTMLElement,
  address: string,
  body: URLSearchParams,
  moreWaiting: () => boolean,
): Promise<number | undefined> {
  let status: number | undefined;
  const options = {
    // Its `hx-sync` aborts a poll or a panel's request, whose reply would be older than this one.
    source: game,
    async fetch(url: string, init: RequestInit): Promise<Response> {
      // Inputs repeat their field names in order, which htmx's own `values` cannot say.
      const reply = await fetch(url, { ...init, body });
      const text = await reply.text();
      if (isAnswer(reply)) status = reply.status;
      // In a run of quick moves, the reply is morphed in between two of them, so that it delays neither.
      if (moreWaiting()) await afterNextMove(LONGEST_HOLD_MS);
      return new Response(text || null, reply);
    },
  };
  await htmx.ajax("POST", address, options);
  return status;
}
