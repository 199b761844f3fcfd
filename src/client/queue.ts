import { withPlaces } from "../board/board.ts";
import {
  activate,
  type Change,
  type Position,
  PREDICTED_ACTIONS,
  playMove,
  redo,
  startAt,
  undo,
} from "../play/position.ts";
import { confirmedPosition, decorate, rules } from "./board.ts";
import { exchange } from "./exchange.ts";
import { afterPaint, nextLull } from "./frames.ts";
import { adoptAddress, announce, find, words } from "./page.ts";

/** A form field's name and value. */
export type Input = [field: string, value: string];

const LARGEST_BATCH = 100;
const RETRY_MS = 1000;
const LONGEST_HOLD_MS = 250;
/** A hint that takes longer than this gets a word of explanation. */
const PATIENCE_MS = 1200;

/** Inputs that the server has not yet confirmed, oldest first. */
const pending: Input[] = [];
/** How many of them are in the request that is out. */
let sent = 0;
let busy = false;
let offline = false;
/** The confirmed position with the pending inputs applied. */
let position: Position;
/** False after an input that only the server can work out, such as typed text. */
let predictable = true;
let onSettled: () => void;

export const predicted = (): Position => position;

export function startQueue(settled: typeof onSettled): void {
  onSettled = settled;
  position = confirmedPosition();
  addEventListener("beforeunload", (event) => {
    if (offline || pending.length > sent) event.preventDefault();
  });
}

/** Queues an input, and gives what it will do where the rules can tell. */
export function enqueue(input: Input): Change | undefined {
  pending.push(input);
  const change = predict(input);
  afterPaint(() => {
    if (pending.length) decorate(position);
    flush();
  });
  return change;
}

function predict([field, value]: Input): Change | undefined {
  if (!predictable) return undefined;
  let change: Change | undefined;
  if (field === "cell") change = activate(rules, position, value);
  else if (field === "move" || field === "choice") change = playMove(rules, position, value);
  else if (field !== "do") predictable = false;
  else if (value === "restart") position = startAt(withPlaces(position.board, find("#game")?.dataset.start ?? ""));
  else if (value === "undo" || value === "redo") {
    change = (value === "undo" ? undo : redo)(rules, position);
    // The page holds only the top of each stack, so the server may know of more.
    const stack = find("#game")?.dataset[value === "undo" ? "done" : "undone"];
    predictable = change.kind !== "refused" || !stack?.split(" ")[PREDICTED_ACTIONS - 1];
  }
  position = change?.position ?? position;
  return change;
}

/** Runs a request of another kind, such as a poll, unless the queue has work to do. */
export async function whenIdle(request: () => Promise<unknown>): Promise<void> {
  if (busy || pending.length) return;
  busy = true;
  await request();
  settle();
}

async function flush(): Promise<void> {
  const [game, form] = [find("#game"), find<HTMLFormElement>("#play")];
  if (busy || !pending.length || !game || !form) return;
  busy = true;
  // Typed text goes alone, since the server takes or refuses a request whole.
  const typedAt = pending.findIndex(([field]) => field === "command");
  sent = Math.min(typedAt < 0 ? pending.length : typedAt || 1, LARGEST_BATCH);
  const fields = [...new FormData(form), ...pending.slice(0, sent)];
  const body = `${new URLSearchParams(fields as string[][])}`;
  const address = form.action;
  // In a run of quick moves, the reply is morphed in between two of them rather than in the way of one.
  const message = { body, hold: () => pending.length > sent && nextLull(LONGEST_HOLD_MS) };

  // The very same request goes again until it is answered: the server knows a repeat, and applies it once.
  const patience = body.includes("=hint") ? setTimeout(() => announce(words.thinking), PATIENCE_MS) : undefined;
  let status = await exchange(game, address, message);
  clearTimeout(patience);
  while (!status) {
    if (!offline) announce(words.offline);
    offline = true;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    status = await exchange(game, address, message);
  }
  offline = false;

  const refused = status >= 400;
  // After a stale board or a lost cookie, what was queued behind was meant for another position.
  const [[field, value]] = pending.splice(0, refused && status !== 422 ? pending.length : sent);
  const box = find<HTMLInputElement>("#command");
  if (refused && field === "command" && box && !box.value) box.value = value;
  sent = 0;
  // The first POST makes the game, and from then on the address bar is a link to it.
  if (form.action !== address) adoptAddress(form.action);
  settle();
}

function settle(): void {
  busy = false;
  predictable = true;
  position = confirmedPosition();
  pending.forEach(predict);
  if (pending.length) decorate(position);
  onSettled();
  flush();
}
