import { hash } from "node:crypto";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { PUZZLE_KINDS } from "../puzzles/registry/kinds.ts";
import { SOLVER_WORKER } from "../server/paths.ts";
import type { Answer, Job } from "./jobs.ts";
import { WorkerQueue, type WorkerQueueOptions } from "./worker-queue.ts";

/** Runs the puzzles' solvers in worker threads, and caches their answers. */
export interface Solver {
  /** Rejects with SolverBusy when the job cannot be taken. */
  ask<J extends Job>(job: J, urgent?: boolean): Promise<Answer<J>>;
  /** The answer if it is ready. If not, it is worked out in the background. */
  peek<J extends Job>(job: J): Answer<J> | undefined;
  /** Starts the workers, but builds no table. Starting one blocks this thread briefly, so call this before load arrives. */
  warm(): void;
  close(): Promise<void>;
}

const CACHE_BYTES = 8_000_000;

export function createSolver(dataDir?: string, overrides: Partial<WorkerQueueOptions> = {}): Solver {
  const options = {
    spawn: () =>
      new Worker(SOLVER_WORKER, { workerData: { dataDir }, resourceLimits: { maxYoungGenerationSizeMb: 4 } }),
    longestQueue: 64,
    graceMs: 60_000,
    ...overrides,
  };
  // A queue for each puzzle, so that one puzzle's quick lookup never waits behind another's long search.
  const queues = Object.fromEntries(PUZZLE_KINDS.map((kind) => [kind, new WorkerQueue(options)]));
  const inFlight = new Map<string, Promise<Answer<Job>>>();
  const answers = new LRUCache<string, { answer: Answer<Job> }>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (entry) => 300 + 2 * JSON.stringify(entry).length,
  });
  const keyOf = (job: Job) => hash("sha256", JSON.stringify(job), "base64");

  function ask<J extends Job>(job: J, urgent = true): Promise<Answer<J>> {
    const key = keyOf(job);
    const known = answers.get(key);
    if (known) return Promise.resolve(known.answer as Answer<J>);
    const work =
      inFlight.get(key) ??
      queues[job.puzzle]
        .run(job, urgent)
        .then((answer) => {
          answers.set(key, { answer });
          return answer;
        })
        .finally(() => inFlight.delete(key));
    inFlight.set(key, work);
    return work as Promise<Answer<J>>;
  }

  return {
    ask,
    peek<J extends Job>(job: J) {
      const known = answers.get(keyOf(job));
      // If the queue is full, the next `peek` tries again.
      if (!known) ask(job, false).catch(() => {});
      return known?.answer as Answer<J> | undefined;
    },
    warm() {
      for (const queue of Object.values(queues)) queue.warm();
    },
    async close() {
      await Promise.all(Object.values(queues).map((queue) => queue.close()));
    },
  };
}
