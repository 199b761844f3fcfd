import htmx from "htmx.org";
import { HELP } from "../../play/help.ts";
import { readModel } from "../board-model.ts";
import { showAddress } from "../shared/address.ts";
import { isDisconnected } from "../shared/connection.ts";
import { find, required } from "../shared/dom.ts";
import { isAnswer } from "../shared/htmx.ts";
import { announce, sentence } from "../shared/status.ts";
import { afterNextMove } from "./frames.ts";
import type { Base, TimedInput, Transport } from "./queue.ts";

const LONGEST_HOLD_MS = 250;
/** If help takes longer than this, the page says that the coach is thinking. */
const SLOW_HELP_MS = 1200;

/** Posts inputs with the board's own form, and morphs each answer into `game`. */
export function createTransport(game: HTMLElement): Transport {
  return {
    confirmed: () => readModel(game),
    base: readBase,

    async send(base, inputs, moreWaiting) {
      const slow = inputs.some(({ value }) => HELP.some((help) => help === value));
      game.toggleAttribute("data-slow", slow);
      const explain = slow && !isDisconnected();
      const timer = explain ? setTimeout(() => announce(sentence("thinking")), SLOW_HELP_MS) : undefined;
      const before = readBase().address;
      const status = await post(game, base.address, bodyOf(base.fields, inputs), moreWaiting);
      clearTimeout(timer);
      // The first POST makes the game, and from then on the address bar is a link to it.
      const { address } = readBase();
      if (address !== before) showAddress(address);
      return status;
    },
  };
}

function readBase(): Base {
  const form = required<HTMLFormElement>("#play");
  const fields = Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  // Practice has no link to share, and its own address takes the same inputs again.
  const { pathname, search } = new URL(find<HTMLInputElement>("#share-link")?.value ?? form.action);
  return { address: form.getAttribute("action") ?? "", fields, copyAddress: pathname + search };
}

/** Builds the request body. Each input comes just after an `at` field that gives its time. */
function bodyOf(fields: Base["fields"], inputs: readonly TimedInput[]): URLSearchParams {
  const body = new URLSearchParams(fields);
  for (const { field, value, at } of inputs) {
    body.append("at", String(at));
    body.append(field, value);
  }
  return body;
}

/** Asks whether the game has moved on, as it may have in another tab. */
export async function catchUp(game: HTMLElement): Promise<void> {
  const { address, fields } = readBase();
  await htmx.ajax("GET", address, { source: game, headers: { "Huarongdao-Seen": fields.rev } });
}

async function post(
  game: HTMLElement,
  address: string,
  body: URLSearchParams,
  moreWaiting: () => boolean,
): Promise<number | undefined> {
  let status: number | undefined;
  const options = {
    // This element's `hx-sync` aborts any poll or panel request, whose reply would be out of date.
    source: game,
    // The server takes the time that the inputs have waited off its own measure.
    headers: { "Huarongdao-Sent": String(Date.now()) },
    async fetch(url: string, init: RequestInit): Promise<Response> {
      // We supply the body ourselves, because htmx's `values` cannot keep repeated fields in order.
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
