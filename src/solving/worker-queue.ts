import type { Worker } from "node:worker_threads";
import { type Asker, FairQueue } from "./fair-queue.ts";
import type { Answer, FromWorker, Job, ToWorker } from "./jobs.ts";

/** The queue is full, or the worker died on this job. Asking again later may work. */
export class SolverBusy extends Error {
  override message = "solver: busy";
}

export interface WorkerQueueOptions {
  spawn(): Worker;
  log(line: string): void;
  /** How many jobs may wait in each line. */
  longestQueue: number;
  /** How long past its budget a job may run, which allows for building tables, before its worker counts as hung. */
  graceMs: number;
}

export interface Outcome {
  answer: Answer<Job>;
  /** The job had less than its budget, because others were waiting. */
  hurried: boolean;
}

/** Jobs that a player is waiting for, those that fill in a page, and reviews. */
type Line = "urgent" | "background" | "reviews";

interface PendingJob {
  job: Job;
  asker: Asker;
  line: Line;
  hurried: boolean;
  resolve(outcome: Outcome): void;
  reject(error: SolverBusy): void;
}

/** The lines take turns in this order, so that none can starve another. */
const TURNS: Line[] = ["urgent", "background", "urgent", "reviews"];
const SMALLEST_BUDGET_MS = 40;
const JOBS_TO_HALVE_BUDGET = 4;
/** The most that a search is given when someone else is already waiting. */
const SHARED_BUDGET_MS = 300;
/** How often a running search is checked, and ended if someone else has come to wait. */
const YIELD_MS = 400;

/** One worker, started when warmed or first needed, and the jobs that wait for it. */
export class WorkerQueue {
  private readonly options: WorkerQueueOptions;
  private readonly lines: Record<Line, FairQueue<PendingJob>>;
  /** Added to the worker's clock. A search reads no messages, so this is how it is told that its time is up. */
  private readonly skippedMs = new Int32Array(new SharedArrayBuffer(4));
  private turn = 0;
  private worker?: Worker;
  private current?: PendingJob;
  /** A review runs a slice at a time. The worker keeps the one that is half done. */
  private paused?: PendingJob;
  private deadline?: ReturnType<typeof setTimeout>;
  private yielding?: ReturnType<typeof setInterval>;

  constructor(options: WorkerQueueOptions) {
    this.options = options;
    const line = () => new FairQueue<PendingJob>(options.longestQueue);
    this.lines = { urgent: line(), background: line(), reviews: line() };
  }

  run(job: Job, urgent: boolean, asker: Asker): Promise<Outcome> {
    const line = job.kind === "review" ? "reviews" : urgent ? "urgent" : "background";
    return new Promise((resolve, reject) => {
      this.lines[line].add(asker, { job, asker, line, hurried: false, resolve, reject })?.reject(new SolverBusy());
      this.startNext();
    });
  }

  get idle(): boolean {
    return !this.current;
  }

  warm(): void {
    if (!this.worker) this.startWorker();
  }

  async close(): Promise<void> {
    for (const pending of Object.values(this.lines).flatMap((line) => line.takeAll())) pending.reject(new SolverBusy());
    await this.discardWorker(this.worker);
  }

  private startNext(): void {
    if (this.current) return;
    const next = this.takeNext();
    if (!next) return;
    this.current = next;
    const worker = this.worker ?? this.startWorker();
    const { job } = next;
    const { skippedMs } = this;
    Atomics.store(skippedMs, 0, 0);
    this.deadline = setTimeout(() => this.discardWorker(worker), job.budgetMs + this.options.graceMs);
    this.yielding = setInterval(() => {
      if (!this.holdsUpOthers(next)) return;
      next.hurried = true;
      Atomics.add(skippedMs, 0, job.budgetMs);
    }, YIELD_MS);

    if (next === this.paused) {
      this.paused = undefined;
      worker.postMessage({ kind: "resume", skippedMs } satisfies ToWorker);
    } else {
      const budgetMs = this.budgetFor(next);
      next.hurried = budgetMs < job.budgetMs;
      worker.postMessage({ ...job, budgetMs, skippedMs } satisfies ToWorker);
    }
  }

  private takeNext(): PendingJob | undefined {
    for (let tried = 0; tried < TURNS.length; tried++) {
      const line = TURNS[this.turn];
      this.turn = (this.turn + 1) % TURNS.length;
      const next = (line === "reviews" ? this.paused : undefined) ?? this.lines[line].take();
      if (next) return next;
    }
    return undefined;
  }

  /**
   * The budget shrinks as the line grows, trading a little quality for a shorter wait. Another player counts once,
   * however much they ask for.
   */
  private budgetFor(pending: PendingJob): number {
    const { job, line, asker } = pending;
    const { own, others } = this.lines[line].waiting(asker);
    const share = Math.max(job.budgetMs / (1 + (own + others) / JOBS_TO_HALVE_BUDGET), SMALLEST_BUDGET_MS);
    const most = line !== "reviews" && this.holdsUpOthers(pending) ? SHARED_BUDGET_MS : job.budgetMs;
    return Math.min(job.budgetMs, share, most);
  }

  /** Nobody sits waiting for a review. Only urgent work may hold up its own asker's. */
  private holdsUpOthers({ line, asker }: PendingJob): boolean {
    const { urgent, background } = this.lines;
    if (line === "urgent") return urgent.waiting(asker).others > 0;
    return !urgent.empty || background.waiting(asker).others > 0;
  }

  private startWorker(): Worker {
    const worker = this.options.spawn();
    this.worker = worker;
    worker.on("message", (reply: FromWorker) => {
      if (worker !== this.worker) return;
      if (reply === "paused") this.paused = this.current;
      else this.current?.resolve({ answer: reply.answer, hurried: this.current.hurried });
      this.endTurn();
    });
    worker.on("error", (error) => {
      this.options.log(`The solver's worker failed, and will be replaced: ${error}`);
      this.discardWorker(worker);
    });
    worker.on("exit", () => this.discardWorker(worker));
    return worker;
  }

  private async discardWorker(worker: Worker | undefined): Promise<void> {
    if (!worker || worker !== this.worker) return;
    for (const lost of [this.current, this.paused]) lost?.reject(new SolverBusy());
    this.worker = undefined;
    this.paused = undefined;
    this.endTurn();
    await worker.terminate();
  }

  private endTurn(): void {
    clearTimeout(this.deadline);
    clearInterval(this.yielding);
    this.current = undefined;
    this.startNext();
  }
}
