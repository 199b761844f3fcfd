import type { Change, Position } from "../../play/position.ts";
import type { Confirmed } from "../board-model.ts";
import { type Input, type Prediction, predict } from "./prediction.ts";

const LARGEST_BATCH = 100;
const RETRY_MS = 1000;
/** The status for text that could not be read. The board is as it was, so later inputs still make sense. */
const UNREADABLE = 422;

/** Sends a request, the very same at each call. Gives the answer's status, or undefined if there was no answer. */
export type Send = () => Promise<number | undefined>;

export interface Transport {
  /** The game as of the last answer. */
  confirmed(): Confirmed;
  /** Writes the request for these inputs. `moreWaiting` tells whether the player has gone on since. */
  prepare(inputs: readonly Input[], moreWaiting: () => boolean): Send;
}

export interface Timers {
  afterPaint(work: () => void): void;
  sleep(ms: number): Promise<void>;
}

export interface QueueListener {
  /** The predicted position is ahead of the page's, and may be shown. */
  onPredicted(position: Position): void;
  /** A request had no answer. Called once, however many tries it takes. */
  onOffline(): void;
  onRefused(inputs: readonly Input[]): void;
  /** The prediction has been made again from what the server confirmed. */
  onSettled(): void;
}

type State = { kind: "ready" } | { kind: "sending" | "offline"; batch: readonly Input[] };

/** Delivers inputs once and in order, one request at a time, and predicts the position that they lead to. */
export class InputQueue {
  readonly #transport: Transport;
  readonly #timers: Timers;
  readonly #listener: QueueListener;
  #state: State = { kind: "ready" };
  /** Inputs that are in no request yet, oldest first. */
  #waiting: Input[] = [];
  #confirmed: Confirmed;
  #prediction: Prediction;

  constructor(transport: Transport, timers: Timers, listener: QueueListener) {
    this.#transport = transport;
    this.#timers = timers;
    this.#listener = listener;
    this.#confirmed = transport.confirmed();
    this.#prediction = { position: this.#confirmed.position, certain: true };
  }

  /** The confirmed position with every unanswered input applied. */
  get position(): Position {
    return this.#prediction.position;
  }

  /** Whether an unanswered input has moved a piece. */
  get movedAhead(): boolean {
    return this.position.done !== this.#confirmed.position.done;
  }

  get idle(): boolean {
    return this.#state.kind === "ready" && this.#waiting.length === 0;
  }

  /** Whether leaving the page now would lose an input. */
  get hasUnsent(): boolean {
    return this.#state.kind === "offline" || this.#waiting.length > 0;
  }

  /** Queues an input, and gives what it will do where the rules can tell. */
  add(input: Input): Change | undefined {
    this.#waiting.push(input);
    this.#prediction = predict(this.#confirmed, this.#prediction, input);
    this.#timers.afterPaint(() => {
      if (!this.idle) this.#listener.onPredicted(this.position);
      this.#sendNext();
    });
    return this.#prediction.change;
  }

  /** Predicts again from the confirmed game, as after a poll. While a request is out, its answer will do so. */
  settle(): void {
    if (this.#state.kind !== "ready") return;
    this.#confirmed = this.#transport.confirmed();
    this.#prediction = { position: this.#confirmed.position, certain: true };
    for (const input of this.#waiting) this.#prediction = predict(this.#confirmed, this.#prediction, input);
    if (!this.idle) this.#listener.onPredicted(this.position);
    this.#listener.onSettled();
    this.#sendNext();
  }

  async #sendNext(): Promise<void> {
    if (this.#state.kind !== "ready" || this.#waiting.length === 0) return;
    const batch = this.#waiting.splice(0, batchSize(this.#waiting));
    const status = await this.#deliver(batch);
    this.#state = { kind: "ready" };
    if (status >= 400) {
      // After a stale board, a lost cookie or a fault, what waits was meant for another position.
      if (status !== UNREADABLE) this.#waiting = [];
      this.#listener.onRefused(batch);
    }
    this.settle();
  }

  /** Sends the same request until it is answered. The server knows a repeat, and applies it once. */
  async #deliver(batch: readonly Input[]): Promise<number> {
    this.#state = { kind: "sending", batch };
    const send = this.#transport.prepare(batch, () => this.#waiting.length > 0);
    let status = await send();
    if (status === undefined) {
      this.#state = { kind: "offline", batch };
      this.#listener.onOffline();
    }
    while (status === undefined) {
      await this.#timers.sleep(RETRY_MS);
      status = await send();
    }
    return status;
  }
}

/** Typed text goes alone, since the server takes or refuses a request whole. */
function batchSize(waiting: readonly Input[]): number {
  const typedAt = waiting.findIndex(({ field }) => field === "command");
  if (typedAt === 0) return 1;
  return Math.min(typedAt < 0 ? waiting.length : typedAt, LARGEST_BATCH);
}
