import { constants, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { cellName } from "../board/cells.ts";
import { type Review, reviewGame } from "../play/review.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../puzzles/registry/solvers.ts";
import type { Stage } from "../puzzles/solver.ts";
import type { Answer, FromWorker, Job, ReviewJob, ToWorker } from "./jobs.ts";
import { tableCacheIn } from "./table-cache.ts";

// On Linux this lowers just this thread, so that a search never takes a core from a move.
try {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // A sandbox may forbid it.
}

/** How long a review runs before other jobs get a turn. */
const SLICE_MS = 25;

let skippedMs: Int32Array = new Int32Array(1);
let review: Generator<void, Review>;

const now = () => performance.now();
const searchClock = () => now() + Atomics.load(skippedMs, 0);
const solvers = createPuzzleSolvers(tableCacheIn((workerData as { dataDir?: string }).dataDir), searchClock);

function runJob(job: Exclude<Job, ReviewJob>): Answer<Job> {
  const { puzzle, board } = openBoard(job.board);
  const solver = solvers[puzzle.kind];
  if (job.kind === "deal") return solver.deal?.(board, job.length, job.pick) ?? null;
  if (job.kind === "cut") return solver.cut?.(board, job.text) ?? [];
  if (job.kind === "measure")
    return solver.measure?.(board, intoMoves(puzzle, replayMoves(puzzle, board, job.text))) ?? null;
  const last = board.pieces.findIndex((piece) => cellName(piece) === job.lastMoved);
  const lastPiece = last < 0 ? undefined : last;
  if (job.kind === "solve")
    return solver.solve(board, { unit: puzzle.parUnit, budgetMs: job.budgetMs, lastPiece }) ?? null;
  const stages: Stage[] = [];
  for (const stage of solver.stages(board, { goal: job.goal, lastPiece })) if (stages.push(stage) === job.most) break;
  return stages;
}

function beginReview(job: ReviewJob): FromWorker {
  const { puzzle, board } = openBoard(job.board);
  review = reviewGame(puzzle, solvers[puzzle.kind], board, job, now);
  return resumeReview();
}

function resumeReview(): FromWorker {
  for (const until = now() + SLICE_MS; now() < until; ) {
    const { done, value } = review.next();
    if (done) return { answer: value };
  }
  return "paused";
}

function reply(message: ToWorker): FromWorker {
  skippedMs = message.skippedMs;
  if (message.kind === "resume") return resumeReview();
  return message.kind === "review" ? beginReview(message) : { answer: runJob(message) };
}

parentPort?.on("message", (message: ToWorker) => parentPort?.postMessage(reply(message)));
