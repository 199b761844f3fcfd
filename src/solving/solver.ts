import { hash } from "node:crypto";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { PUZZLE_KINDS } from "../puzzles/registry/kinds.ts";
import type { Solution } from "../puzzles/solver.ts";
import { SOLVER_WORKER } from "../server/paths.ts";
import type { Asker } from "./fair-queue.ts";
import type { Answer, Job } from "./jobs.ts";
import { type Outcome, WorkerQueue, type WorkerQueueOptions } from "./worker-queue.ts";

/** Runs the puzzles' solvers in worker threads, and caches their answers. */
export interface Solver {
  /** Rejects with SolverBusy when the job cannot be taken. */
  ask<J extends Job>(job: J, urgent?: boolean, asker?: Asker): Promise<Answer<J>>;
  /** The answer if it is ready. If not, it is worked out in the background. */
  peek<J extends Job>(job: J, asker?: Asker): Answer<J> | undefined;
  /** Starts the workers, but builds no table. Starting one blocks this thread briefly, so call this before load arrives. */
  warm(): void;
  close(): Promise<void>;
}

const CACHE_BYTES = 8_000_000;
/** Tables live outside the heap. A small one is swept sooner, and that frees the tables which were dropped. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 96 };
const NOBODY: Asker = { group: "", player: "" };

/** The same solver, with every job put down to this asker unless it names another. */
export function askingAs(solver: Solver, usual: Asker): Solver {
  return {
    ...solver,
    ask: (job, urgent, asker = usual) => solver.ask(job, urgent, asker),
    peek: (job, asker = usual) => solver.peek(job, asker),
  };
}

/** Whether more time could improve an answer. */
function isEstimate(answer: Answer<Job>): boolean {
  return isSolution(answer) ? !answer.optimal : answer instanceof Object && "exact" in answer && !answer.exact;
}

function isSolution(answer: Answer<Job> | undefined): answer is Solution {
  return answer instanceof Object && "optimal" in answer;
}

/** A longer search may still find a longer solution. */
function better(earlier: Answer<Job> | undefined, later: Answer<Job>): Answer<Job> {
  return isSolution(earlier) && isSolution(later) && earlier.length < later.length ? earlier : later;
}

export function createSolver(dataDir?: string, overrides: Partial<WorkerQueueOptions> = {}): Solver {
  const options = {
    spawn: () => new Worker(SOLVER_WORKER, { workerData: { dataDir }, resourceLimits: WORKER_HEAP }),
    log() {},
    longestQueue: 64,
    graceMs: 60_000,
    ...overrides,
  };
  // A worker for each puzzle's lookups and one for all searches, so that a lookup never waits for a search or its tables.
  const queues = Object.fromEntries([...PUZZLE_KINDS, "searches"].map((name) => [name, new WorkerQueue(options)]));
  const queueFor = (job: Job) => queues[job.searches ? "searches" : job.puzzle];
  const inFlight = new Map<string, Promise<Answer<Job>>>();
  const answers = new LRUCache<string, Outcome>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (entry) => 300 + 2 * JSON.stringify(entry).length,
  });
  const keyOf = (job: Job) => hash("sha256", JSON.stringify(job), "base64");

  function run(key: string, job: Job, urgent: boolean, asker: Asker): Promise<Answer<Job>> {
    const work =
      inFlight.get(key) ??
      queueFor(job)
        .run(job, urgent, asker)
        .then(({ answer: found, hurried }) => {
          const answer = better(answers.get(key)?.answer, found);
          answers.set(key, { answer, hurried: hurried && isEstimate(answer) });
          return answer;
        })
        .finally(() => inFlight.delete(key));
    inFlight.set(key, work);
    return work;
  }

  /** A hurried answer serves while the crowd lasts. After that the job is run again, with its full time. */
  function isSettled(job: Job, known: Outcome): boolean {
    return !known.hurried || !queueFor(job).idle;
  }

  return {
    async ask<J extends Job>(job: J, urgent = true, asker = NOBODY) {
      const key = keyOf(job);
      const known = answers.get(key);
      return (known && isSettled(job, known) ? known.answer : await run(key, job, urgent, asker)) as Answer<J>;
    },
    peek<J extends Job>(job: J, asker = NOBODY) {
      const key = keyOf(job);
      const known = answers.get(key);
      // If the queue is full, the next `peek` tries again.
      if (!known || !isSettled(job, known)) run(key, job, false, asker).catch(() => {});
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
