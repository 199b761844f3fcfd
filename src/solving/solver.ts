import { hash } from "node:crypto";
import { Worker } from "node:worker_threads";
import { LRUCache } from "lru-cache";
import { PUZZLE_KINDS } from "../puzzles/registry/kinds.ts";
import { isSolution } from "../puzzles/solver.ts";
import { SOLVER_WORKER } from "../server/paths.ts";
import type { Answer, Job } from "./jobs.ts";
import { LongSearches } from "./long-searches.ts";
import { type JobResult, WorkerQueue, type WorkerQueueOptions } from "./worker-queue.ts";

/** Runs the puzzles' solvers in worker threads, and caches their answers. */
export interface Solver {
  /** Waits for the answer. Rejects with SolverBusy if the queue is full or the worker dies. */
  ask<J extends Job>(job: J, urgent?: boolean, player?: string): Promise<Answer<J>>;
  /** Returns the answer if it is ready. If it is not, the job is started in the background. */
  peek<J extends Job>(job: J, player?: string): Answer<J> | undefined;
  /** Starts the workers, without building their tables. That blocks this thread briefly, so do it before players come. */
  warm(): void;
  close(): Promise<void>;
}

const CACHE_BYTES = 8_000_000;
/**
 * A worker's tables are stored outside its heap, but an unused table is freed only when the heap's garbage is
 * collected. Keeping the heap small makes that happen sooner.
 */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 96 };

/** Jobs that belong to no known player all take their turns under this name. */
export const ANONYMOUS = "";

/** Wraps a solver so that every job asked of it is queued as this player's. */
export function askingAs(solver: Solver, player: string): Solver {
  return {
    ...solver,
    ask: (job, urgent) => solver.ask(job, urgent, player),
    peek: (job) => solver.peek(job, player),
  };
}

/** Whether more time could improve an answer. */
function isEstimate(answer: Answer<Job>): boolean {
  if (answer === "unknown") return true;
  return isSolution(answer) ? !answer.optimal : answer instanceof Object && "exact" in answer && !answer.exact;
}

/** A second search can find a longer solution than the first did, even with more time. This keeps the shorter. */
function better(earlier: Answer<Job> | undefined, later: Answer<Job>): Answer<Job> {
  return isSolution(earlier) && (later === "unknown" || (isSolution(later) && earlier.length < later.length))
    ? earlier
    : later;
}

export function createSolver(dataDir?: string, overrides: Partial<WorkerQueueOptions> = {}): Solver {
  const options = {
    spawn: () => new Worker(SOLVER_WORKER, { workerData: { dataDir }, resourceLimits: WORKER_HEAP }),
    log() {},
    longestQueue: 64,
    graceMs: 60_000,
    ...overrides,
  };
  // Each puzzle has a worker for its quick lookups, and one more worker runs all the searches. A lookup therefore never
  // waits while a search runs or builds its tables.
  const queues = Object.fromEntries([...PUZZLE_KINDS, "searches"].map((name) => [name, new WorkerQueue(options)]));
  // A map takes a hundred times as long as a hint, so maps have a worker too. It starts with the first one.
  const maps = new WorkerQueue(options);
  const queueFor = (job: Job) => (job.kind === "survey" ? maps : queues[job.searches ? "searches" : job.puzzle]);
  const longSearches = new LongSearches(options);
  const inFlight = new Map<string, Promise<Answer<Job>>>();
  const answers = new LRUCache<string, JobResult<Answer<Job>>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: (entry) => 300 + 2 * JSON.stringify(entry).length,
  });
  const keyOf = (job: Job) => hash("sha256", JSON.stringify(job), "base64");

  function run(key: string, job: Job, urgent: boolean, player: string): Promise<Answer<Job>> {
    const work =
      inFlight.get(key) ??
      longSearches
        .runAfter(queueFor(job), job, urgent, player)
        .then(({ answer: found, hurried }) => {
          const answer = better(answers.get(key)?.answer, found);
          answers.set(key, { answer, hurried: hurried && job.kind !== "survey" && isEstimate(answer) });
          return answer;
        })
        .finally(() => inFlight.delete(key));
    inFlight.set(key, work);
    return work;
  }

  /**
   * Whether a cached answer will do. An estimate from a shortened search will do only while its worker is busy. Once
   * the worker is idle, the job is worth running again with its full budget.
   */
  function isGoodEnough(job: Job, known: JobResult): boolean {
    return !known.hurried || !(job.family ? longSearches : queueFor(job)).idle;
  }

  return {
    async ask<J extends Job>(job: J, urgent = true, player = ANONYMOUS) {
      const key = keyOf(job);
      const known = answers.get(key);
      return (known && isGoodEnough(job, known) ? known.answer : await run(key, job, urgent, player)) as Answer<J>;
    },
    peek<J extends Job>(job: J, player = ANONYMOUS) {
      const key = keyOf(job);
      const known = answers.get(key);
      // If the queue is full, the next `peek` tries again.
      if (!known || !isGoodEnough(job, known)) run(key, job, false, player).catch(() => {});
      return known?.answer as Answer<J> | undefined;
    },
    warm() {
      for (const queue of Object.values(queues)) queue.warm();
    },
    async close() {
      await Promise.all([...Object.values(queues), maps, longSearches].map((queue) => queue.close()));
    },
  };
}
