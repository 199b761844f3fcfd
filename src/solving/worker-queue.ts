import type { Worker } from "node:worker_threads";
import type { Answer, Job } from "./jobs.ts";

/** The queue is full, or the worker died on this job. Asking again later may work. */
export class SolverBusy extends Error {
  override message = "solver: busy";
}

export interface LaneOptions {
  spawn(): Worker;
  /** How many jobs may wait, of each urgency. */
  longestQueue: number;
  /** How long past its budget a job may run, which allows for building tables, before its worker counts as hung. */
  graceMs: number;
}

interface Ticket {
  job: Job;
  resolve(answer: Answer<Job>): void;
  reject(error: SolverBusy): void;
}

const SMALLEST_BUDGET_MS = 40;

/** One worker, started when warmed or first needed, and the jobs that wait for it. */
export class Lane {
  private readonly options: LaneOptions;
  /** Jobs that a player is waiting for go before those that fill in a page. */
  private readonly urgent: Ticket[] = [];
  private readonly background: Ticket[] = [];
  private worker?: Worker;
  private current?: Ticket;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(options: LaneOptions) {
    this.options = options;
  }

  run(job: Job, urgent: boolean): Promise<Answer<Job>> {
    const queue = urgent ? this.urgent : this.background;
    if (queue.length >= this.options.longestQueue) return Promise.reject(new SolverBusy());
    return new Promise((resolve, reject) => {
      queue.push({ job, resolve, reject });
      this.startNext();
    });
  }

  warm(): void {
    if (!this.worker) this.startWorker();
  }

  async close(): Promise<void> {
    for (const ticket of [...this.urgent.splice(0), ...this.background.splice(0)]) ticket.reject(new SolverBusy());
    await this.abandon(this.worker);
  }

  private startNext(): void {
    if (this.current) return;
    this.current = this.urgent.shift() ?? this.background.shift();
    if (!this.current) return;
    const worker = this.worker ?? this.startWorker();
    const { job } = this.current;
    // With a crowd waiting, a good answer soon is worth more than a slightly better one late.
    const shared = job.budgetMs / (1 + (this.urgent.length + this.background.length) / 4);
    const budgetMs = Math.min(job.budgetMs, Math.max(shared, SMALLEST_BUDGET_MS));
    this.deadline = setTimeout(() => this.abandon(worker), budgetMs + this.options.graceMs);
    worker.postMessage({ ...job, budgetMs });
  }

  private startWorker(): Worker {
    const worker = this.options.spawn();
    this.worker = worker;
    worker.on("message", ({ answer }: { answer: Answer<Job> }) => {
      if (worker === this.worker) this.finish((ticket) => ticket.resolve(answer));
    });
    worker.on("error", (error) => {
      console.error(`The solver's worker failed, and will be replaced: ${error}`);
      this.abandon(worker);
    });
    worker.on("exit", () => this.abandon(worker));
    return worker;
  }

  private async abandon(worker: Worker | undefined): Promise<void> {
    if (!worker || worker !== this.worker) return;
    this.worker = undefined;
    this.finish((ticket) => ticket.reject(new SolverBusy()));
    await worker.terminate();
  }

  private finish(settle: (ticket: Ticket) => void): void {
    clearTimeout(this.deadline);
    if (this.current) settle(this.current);
    this.current = undefined;
    this.startNext();
  }
}
