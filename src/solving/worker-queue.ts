import type { Worker } from "node:worker_threads";
import type { Answer, Job } from "./jobs.ts";

/** The queue is full, or the worker died on this job. Asking again later may work. */
export class SolverBusy extends Error {
  override message = "solver: busy";
}

export interface WorkerQueueOptions {
  spawn(): Worker;
  /** How many jobs may wait, of each urgency. */
  longestQueue: number;
  /** How long past its budget a job may run, which allows for building tables, before its worker counts as hung. */
  graceMs: number;
}

export interface Outcome {
  answer: Answer<Job>;
  /** The job had less than its budget, because others were waiting. */
  hurried: boolean;
}

interface PendingJob {
  job: Job;
  hurried?: boolean;
  resolve(outcome: Outcome): void;
  reject(error: SolverBusy): void;
}

const SMALLEST_BUDGET_MS = 40;
const JOBS_TO_HALVE_BUDGET = 4;

/** One worker, started when warmed or first needed, and the jobs that wait for it. */
export class WorkerQueue {
  private readonly options: WorkerQueueOptions;
  /** Jobs that a player is waiting for go before those that fill in a page. */
  private readonly urgent: PendingJob[] = [];
  private readonly background: PendingJob[] = [];
  private worker?: Worker;
  private current?: PendingJob;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(options: WorkerQueueOptions) {
    this.options = options;
  }

  run(job: Job, urgent: boolean): Promise<Outcome> {
    const queue = urgent ? this.urgent : this.background;
    if (queue.length >= this.options.longestQueue) return Promise.reject(new SolverBusy());
    return new Promise((resolve, reject) => {
      queue.push({ job, resolve, reject });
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
    for (const pending of [...this.urgent.splice(0), ...this.background.splice(0)]) pending.reject(new SolverBusy());
    await this.discardWorker(this.worker);
  }

  private startNext(): void {
    if (this.current) return;
    this.current = this.urgent.shift() ?? this.background.shift();
    if (!this.current) return;
    const worker = this.worker ?? this.startWorker();
    const { job } = this.current;
    // The budget shrinks as the queue grows, trading a little solution quality for a shorter wait.
    const share = job.budgetMs / (1 + (this.urgent.length + this.background.length) / JOBS_TO_HALVE_BUDGET);
    const budgetMs = Math.min(job.budgetMs, Math.max(share, SMALLEST_BUDGET_MS));
    this.current.hurried = budgetMs < job.budgetMs;
    this.deadline = setTimeout(() => this.discardWorker(worker), budgetMs + this.options.graceMs);
    worker.postMessage({ ...job, budgetMs });
  }

  private startWorker(): Worker {
    const worker = this.options.spawn();
    this.worker = worker;
    worker.on("message", ({ answer }: { answer: Answer<Job> }) => {
      if (worker === this.worker) this.finish((pending) => pending.resolve({ answer, hurried: !!pending.hurried }));
    });
    worker.on("error", (error) => {
      console.error(`The solver's worker failed, and will be replaced: ${error}`);
      this.discardWorker(worker);
    });
    worker.on("exit", () => this.discardWorker(worker));
    return worker;
  }

  private async discardWorker(worker: Worker | undefined): Promise<void> {
    if (!worker || worker !== this.worker) return;
    this.worker = undefined;
    this.finish((pending) => pending.reject(new SolverBusy()));
    await worker.terminate();
  }

  private finish(settle: (pending: PendingJob) => void): void {
    clearTimeout(this.deadline);
    if (this.current) settle(this.current);
    this.current = undefined;
    this.startNext();
  }
}
