import { constants, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { cellName } from "../board/cells.ts";
import { type Review, reviewGame } from "../play/review.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../puzzles/registry/solvers.ts";
import type { Stage } from "../puzzles/solver.ts";
import type { Answer, FromWorker, Job, ReviewJob } from "./jobs.ts";
import { tableCacheIn } from "./table-cache.ts";
import type { ToWorker } from "./worker-queue.ts";

// Searches run at a low priority, so that they do not slow the server's replies to moves. Only Linux can lower the
// priority of one thread; elsewhere this call would lower the whole server's.
try {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // A sandbox may forbid the change. The worker then runs at normal priority.
}

/** How long a review runs before other jobs get a turn. */
const SLICE_MS = 25;

/** The review in progress, which is kept here while it is paused. */
let review: Generator<void, Review>;

const now = () => performance.now();
const solvers = createPuzzleSolvers(tableCacheIn((workerData as { dataDir?: string }).dataDir), now);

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
  for (const stage of solver.stages(board, { goal: job.goal, begun: job.begun, lastPiece }))
    if (stages.push(stage) === job.most) break;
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
  if (message.kind === "resume") return resumeReview();
  return message.kind === "review" ? beginReview(message) : { answer: runJob(message) };
}

parentPort?.on("message", (message: ToWorker) => parentPort?.postMessage(reply(message)));
