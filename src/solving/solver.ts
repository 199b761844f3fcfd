import { hash } from "node:crypto";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { SOLVER_WORKER } from "../server/paths.ts";
import type { Answer, Job } from "./jobs.ts";
import { Lane, type LaneOptions } from "./worker-queue.ts";

/** The server's way to the solvers. Searches run in workers, and their answers are remembered for a while. */
export interface Solver {
  /** Rejects with SolverBusy when the job cannot be taken. */
  ask<J extends Job>(job: J, urgent?: boolean): Promise<Answer<J>>;
  /** The answer if it is ready. If not, it is worked out in the background. */
  peek<J extends Job>(job: J): Answer<J> | undefined;
  /** Starts the workers, but builds no table. Starting one stops this thread for a moment, best had before a crowd. */
  warm(): void;
  close(): Promise<void>;
}

const REMEMBERED_BYTES = 8_000_000;

export function createSolver(dataDir?: string, overrides: Partial<LaneOptions> = {}): Solver {
  const options = {
    spawn: () =>
      new Worker(SOLVER_WORKER, { workerData: { dataDir }, resourceLimits: { maxYoungGenerationSizeMb: 4 } }),
    longestQueue: 64,
    graceMs: 60_000,
    ...overrides,
  };
  // A lane for each puzzle, so that a Klotski lookup never waits behind a number search.
  const lanes = { klotski: new Lane(options), numbers: new Lane(options) };
  const underWay = new Map<string, Promise<Answer<Job>>>();
  const answers = new LRUCache<string, { answer: Answer<Job> }>({
    maxSize: REMEMBERED_BYTES,
    sizeCalculation: (entry) => 300 + 2 * JSON.stringify(entry).length,
  });
  const keyOf = (job: Job) => hash("sha256", JSON.stringify(job), "base64");

  function ask<J extends Job>(job: J, urgent = true): Promise<Answer<J>> {
    const key = keyOf(job);
    const known = answers.get(key);
    if (known) return Promise.resolve(known.answer as Answer<J>);
    const work =
      underWay.get(key) ??
      lanes[job.puzzle]
        .run(job, urgent)
        .then((answer) => {
          answers.set(key, { answer });
          return answer;
        })
        .finally(() => underWay.delete(key));
    underWay.set(key, work);
    return work as Promise<Answer<J>>;
  }

  return {
    ask,
    peek<J extends Job>(job: J) {
      const known = answers.get(keyOf(job));
      // If the queue is full, the page's next look asks again.
      if (!known) ask(job, false).catch(() => {});
      return known?.answer as Answer<J> | undefined;
    },
    warm() {
      for (const lane of Object.values(lanes)) lane.warm();
    },
    async close() {
      await Promise.all(Object.values(lanes).map((lane) => lane.close()));
    },
  };
}
