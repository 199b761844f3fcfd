import type { Change, Position } from "../../play/position.ts";
import type { Confirmed } from "../board-model.ts";
import { confirm, type Input, type Prediction, predict } from "./prediction.ts";

// Each input is drawn at once, saved in the outbox, and queued. Queued inputs go to the server in batches, and a batch
// is sent again until it is answered. After each answer, the inputs still waiting are predicted afresh from the
// position that the server confirmed.

const LARGEST_BATCH = 100;
const RETRY_MS = 1000;
/** The status for text that could not be read. The board is as it was, so later inputs still make sense. */
const UNREADABLE = 422;
/** The status when the browser now belongs to another player. The inputs stay stored until this player returns. */
const NOT_THE_PLAYER = 403;

export interface TimedInput extends Input {
  /** When it was made, by this computer's clock. */
  at: number;
  /** Whether it was seen to move a piece. */
  moved: boolean;
}

/** The game's form as of the last answer. Inputs are posted to its address, with its hidden fields. */
export interface Base {
  address: string;
  fields: Record<string, string>;
  /** Where the same inputs would be played on a copy of that position. */
  copyAddress: string;
}

/** Everything that the server has not confirmed. */
export interface Unsent {
  base: Base;
  /** The inputs being sent. The server may already have them, so a retry must send exactly the same ones. */
  batch: TimedInput[];
  waiting: TimedInput[];
}

export interface Transport {
  /** The game as of the last answer. */
  confirmed(): Confirmed;
  base(): Base;
  /** Gives the answer's status, or undefined if none came. `moreWaiting` tells whether newer inputs are queued. */
  send(base: Base, inputs: readonly TimedInput[], moreWaiting: () => boolean): Promise<number | undefined>;
}

/** Keeps what is unsent across a reload. */
export interface Outbox {
  keep(unsent: Unsent | undefined): void;
  /** Whether a page that was opened later has taken these inputs from storage, to send them itself. */
  wasTaken(): boolean;
}

export interface Timers {
  now(): number;
  afterPaint(work: () => void): void;
  sleep(ms: number): Promise<void>;
}

export interface QueueListener {
  /** The predicted position is ahead of the page's, and may be shown. */
  onPredicted(position: Position): void;
  /** The server would not take these inputs, and they have been dropped. */
  onRefused(inputs: readonly TimedInput[], base: Base, status: number): void;
  /** Another page has taken over the unsent inputs, so this one is out of date. */
  onTaken(): void;
  /** The prediction has been made again from what the server confirmed. */
  onSettled(): void;
}

/** Delivers inputs once and in order, one request at a time, and predicts the position that they lead to. */
export class InputQueue {
  readonly #transport: Transport;
  readonly #outbox: Outbox;
  readonly #timers: Timers;
  readonly #listener: QueueListener;
  #unsent: Unsent | undefined;
  #sending = false;
  #confirmed: Confirmed;
  /** The confirmed position, with as much of its history as this page knows. */
  #known: Prediction;
  #prediction: Prediction;

  constructor(transport: Transport, outbox: Outbox, timers: Timers, listener: QueueListener) {
    this.#transport = transport;
    this.#outbox = outbox;
    this.#timers = timers;
    this.#listener = listener;
    this.#confirmed = transport.confirmed();
    this.#known = { position: this.#confirmed.position, more: this.#confirmed.more, certain: true };
    this.#prediction = this.#known;
  }

  /** The confirmed position with every unanswered input applied. */
  get position(): Position {
    return this.#prediction.position;
  }

  /** False while an unanswered input is one whose result only the server knows. */
  get certain(): boolean {
    return this.#prediction.certain;
  }

  /** Whether an unanswered input has moved a piece. */
  get movedAhead(): boolean {
    return this.position.done !== this.#known.position.done;
  }

  get idle(): boolean {
    return this.#unsent === undefined;
  }

  /** Queues an input, and gives what it will do where the rules can tell. */
  add(input: Input): Change | undefined {
    const before = this.position.board;
    this.#prediction = predict(this.#confirmed, this.#prediction, input);
    this.#unsent ??= { base: this.#transport.base(), batch: [], waiting: [] };
    this.#unsent.waiting.push({ ...input, at: this.#timers.now(), moved: this.position.board !== before });
    this.#keep();
    this.#timers.afterPaint(() => {
      if (!this.idle) this.#listener.onPredicted(this.position);
      this.#sendNext();
    });
    return this.#prediction.change;
  }

  /** Sends the inputs that an earlier page left unsent. They are drawn only if the game has not changed since. */
  resume(unsent: Unsent): void {
    this.#unsent = unsent;
    const unchanged = unsent.base.fields.rev === this.#transport.base().fields.rev;
    this.#prediction = this.#predictAll({ ...this.#known, certain: unchanged }, [...unsent.batch, ...unsent.waiting]);
    this.#keep();
    this.#listener.onPredicted(this.position);
    this.#listener.onSettled();
    this.#sendNext();
  }

  /** Reads the confirmed game again, as after a poll. If inputs are unsent, this is left until they are answered. */
  refresh(): void {
    if (this.idle) this.#settle([], []);
  }

  /** Drops the history that the page remembers. Call this when the page switches to another game. */
  forgetHistory(): void {
    this.#known.certain = false;
    this.refresh();
  }

  #settle(applied: readonly Input[], waiting: TimedInput[]): void {
    const expected = this.#predictAll(this.#known, applied);
    this.#confirmed = this.#transport.confirmed();
    this.#known = confirm(this.#confirmed, expected);
    this.#prediction = this.#predictAll(this.#known, waiting);
    this.#unsent = waiting.length ? { base: this.#transport.base(), batch: [], waiting } : undefined;
    if (!this.idle) this.#listener.onPredicted(this.position);
    this.#listener.onSettled();
  }

  #predictAll(from: Prediction, inputs: readonly Input[]): Prediction {
    return inputs.reduce((prediction, input) => predict(this.#confirmed, prediction, input), from);
  }

  #keep(): void {
    if (!this.#outbox.wasTaken()) this.#outbox.keep(this.#unsent);
  }

  async #sendNext(): Promise<void> {
    const unsent = this.#unsent;
    if (this.#sending || !unsent) return;
    if (unsent.batch.length === 0) unsent.batch = unsent.waiting.splice(0, batchSize(unsent.waiting));
    this.#keep();
    this.#sending = true;
    const status = await this.#deliver(unsent);
    this.#sending = false;

    const { base, batch, waiting } = unsent;
    if (status === "taken") {
      this.#settle([], []);
      this.#listener.onTaken();
    } else if (status < 400) {
      this.#settle(batch, waiting);
    } else {
      // The batch was refused. Unless it was only unreadable text, the inputs queued after it no longer fit the board.
      this.#settle([], status === UNREADABLE ? waiting : []);
      if (status === NOT_THE_PLAYER) return;
      this.#listener.onRefused(status === UNREADABLE ? batch : [...batch, ...waiting], base, status);
    }
    this.#outbox.keep(this.#unsent);
    this.#sendNext();
  }

  /** Sends the same request until it is answered. The server knows a repeat, and applies it once. */
  async #deliver({ base, batch, waiting }: Unsent): Promise<number | "taken"> {
    while (!this.#outbox.wasTaken()) {
      const status = await this.#transport.send(base, batch, () => waiting.length > 0);
      if (status === undefined) await this.#timers.sleep(RETRY_MS);
      else if (!this.#outbox.wasTaken()) return status;
    }
    return "taken";
  }
}

/** A typed command is sent by itself, because a typo would make the server refuse the whole batch. */
function batchSize(waiting: readonly Input[]): number {
  const typedAt = waiting.findIndex(({ field }) => field === "command");
  if (typedAt === 0) return 1;
  return Math.min(typedAt < 0 ? waiting.length : typedAt, LARGEST_BATCH);
}
