import { clearTimeout, setTimeout } from "node:timers";
import { type Answer, type Job, TOO_LARGE } from "./jobs.ts";
import { type JobResult, WorkerQueue, type WorkerQueueOptions } from "./worker-queue.ts";

/** Each may hold SEARCH_BYTES while it searches, so there are few. */
const WORKERS = 2;
/** A worker gives its memory back only when it stops. */
const IDLE_MS = 20_000;

interface Searcher {
  queue: WorkerQueue;
  /** The family of each job that is running or waiting here. */
  families: (string | undefined)[];
  stop?: ReturnType<typeof setTimeout>;
}

/**
 * The workers for block puzzles that are too large for a table. Such a search takes seconds and cannot be interrupted.
 * So all the jobs for one puzzle go to one worker, which leaves another free for other puzzles.
 */
export class LongSearches {
  private readonly searchers: Searcher[];

  constructor(options: WorkerQueueOptions) {
    this.searchers = Array.from({ length: WORKERS }, () => ({ queue: new WorkerQueue(options), families: [] }));
  }

  get idle(): boolean {
    return this.searchers.every(({ queue }) => queue.idle);
  }

  /** Gives a job to its usual queue, and runs it here if it turns out to be too large for that. */
  async runAfter(usual: WorkerQueue, job: Job, urgent: boolean, player: string): Promise<JobResult<Answer<Job>>> {
    let { answer, hurried } = await usual.run(job, urgent, player);
    while (answer === TOO_LARGE) ({ answer, hurried } = await this.run({ ...job, searches: true }, urgent, player));
    return { answer, hurried };
  }

  async close(): Promise<void> {
    await Promise.all(this.searchers.map(({ queue }) => queue.close()));
    for (const { stop } of this.searchers) clearTimeout(stop);
  }

  private async run(job: Job, urgent: boolean, player: string): Promise<JobResult> {
    const searcher =
      this.searchers.find(({ families }) => families.includes(job.family)) ??
      this.searchers.reduce((best, each) => (each.families.length < best.families.length ? each : best));
    clearTimeout(searcher.stop);
    searcher.families.push(job.family);
    try {
      return await searcher.queue.run(job, urgent, player);
    } finally {
      searcher.families.splice(searcher.families.indexOf(job.family), 1);
      if (searcher.families.length === 0) searcher.stop = setTimeout(() => searcher.queue.close(), IDLE_MS).unref();
    }
  }
}
