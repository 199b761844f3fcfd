import type { Worker } from "node:worker_threads";
import { FairQueue } from "./fair-queue.ts";
import type { Answer, FromWorker, Job, TOO_LARGE } from "./jobs.ts";

/** The queue is full, or the worker died on this job. Asking again later may work. */
export class SolverBusy extends Error {
  override message = "solver: busy";
}

export interface WorkerQueueOptions {
  spawn(): Worker;
  log(line: string): void;
  /** How many jobs may wait in each line. */
  longestQueue: number;
  /** A worker is replaced if a job runs this long past its budget. The margin leaves time to build tables. */
  graceMs: number;
}

/** A worker is sent either a new job, or the word to resume the review that it paused. */
export type ToWorker = Job | { kind: "resume" };

export interface JobResult<A = Answer<Job> | typeof TOO_LARGE> {
  answer: A;
  /** True if the job was given less time than its budget, because other jobs were waiting. */
  hurried: boolean;
}

/**
 * Each job waits in one of three lines. A job is urgent if a reply is waiting for it, as with a hint. A background job
 * works out something that a page will show later, such as par. Reviews are long, so they have a line of their own.
 */
type Line = "urgent" | "background" | "reviews";

interface PendingJob {
  job: Job;
  player: string;
  line: Line;
  hurried: boolean;
  resolve(result: JobResult): void;
  reject(error: SolverBusy): void;
}

/** The lines are served in this order, over and over. Urgent jobs get every other turn, and no line is left out. */
const TURNS: Line[] = ["urgent", "background", "urgent", "reviews"];
const SMALLEST_BUDGET_MS = 40;
/** A job gets half of its budget when this many are waiting behind it. */
const JOBS_TO_HALVE_BUDGET = 4;

/** One worker thread and the jobs that wait for it. The thread is started by `warm`, or by the first job. */
export class WorkerQueue {
  private readonly options: WorkerQueueOptions;
  private readonly lines: Record<Line, FairQueue<PendingJob>>;
  private turn = 0;
  private worker?: Worker;
  private current?: PendingJob;
  /** The review that the worker has paused to let other jobs run. It is finished before another review begins. */
  private paused?: PendingJob;
  private deadline?: ReturnType<typeof setTimeout>;

  constructor(options: WorkerQueueOptions) {
    this.options = options;
    const line = () => new FairQueue<PendingJob>(options.longestQueue);
    this.lines = { urgent: line(), background: line(), reviews: line() };
  }

  run(job: Job, urgent: boolean, player: string): Promise<JobResult> {
    const line = job.kind === "review" ? "reviews" : urgent ? "urgent" : "background";
    return new Promise((resolve, reject) => {
      this.lines[line].add(player, { job, player, line, hurried: false, resolve, reject })?.reject(new SolverBusy());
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
    this.deadline = setTimeout(() => this.discardWorker(worker), job.budgetMs + this.options.graceMs);

    if (next === this.paused) {
      this.paused = undefined;
      worker.postMessage({ kind: "resume" } satisfies ToWorker);
    } else {
      const budgetMs = this.budgetFor(next);
      next.hurried = budgetMs < job.budgetMs;
      worker.postMessage({ ...job, budgetMs } satisfies ToWorker);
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
   * How long a job may search. The longer its line, the less time it gets, so a crowd gets slightly worse answers but
   * gets them sooner. Each other player counts as one job, so that nobody loses time to another's many requests.
   */
  private budgetFor({ job, line, player }: PendingJob): number {
    const { own, others } = this.lines[line].waiting(player);
    const share = job.budgetMs / (1 + (own + others) / JOBS_TO_HALVE_BUDGET);
    return Math.min(job.budgetMs, Math.max(share, SMALLEST_BUDGET_MS));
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
    this.current = undefined;
    this.startNext();
  }
}
