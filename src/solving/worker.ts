import { constants, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { cellName } from "../board/cells.ts";
import { type Review, reviewGame } from "../play/review.ts";
import { MOST_MAPPED } from "../puzzles/map.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import type { Setup } from "../puzzles/puzzle.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../puzzles/registry/solvers.ts";
import { MOST_TABLED, type Stage } from "../puzzles/solver.ts";
import { type Answer, type FromWorker, type Job, type ReviewJob, type SurveyJob, TOO_LARGE } from "./jobs.ts";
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

function runJob(job: Exclude<Job, ReviewJob | SurveyJob>, { puzzle, board }: Setup): Answer<Job> {
  const solver = solvers[puzzle.kind];
  if (job.kind === "deal") return solver.deal?.(board, job.length, job.pick) ?? null;
  if (job.kind === "cut") return firstOf(solver.cut?.(board, job.text) ?? [], job.most);
  if (job.kind === "measure")
    return solver.measure?.(board, intoMoves(puzzle, replayMoves(puzzle, board, job.text))) ?? null;
  const last = board.pieces.findIndex((piece) => cellName(piece) === job.lastMoved);
  const lastPiece = last < 0 ? undefined : last;
  if (job.kind === "solve")
    return solver.solve(board, { unit: puzzle.parUnit, budgetMs: job.budgetMs, lastPiece }) ?? null;
  return firstOf(solver.stages(board, { goal: job.goal, begun: job.begun, lastPiece }), job.most);
}

/** Stages are worked out one at a time, so those that are not wanted cost nothing. */
function firstOf(all: Iterable<Stage>, most?: number): Stage[] {
  const stages: Stage[] = [];
  for (const stage of all) if (stages.push(stage) === most) break;
  return stages;
}

function begin(job: Job): FromWorker {
  const { puzzle, board } = openBoard(job.board);
  const solver = solvers[puzzle.kind];
  const tooLarge = job.lookupOnly || job.searches ? "unknown" : TOO_LARGE;
  if (job.kind === "survey")
    return { answer: solver.survey?.(board, { ...job, most: job.searches ? MOST_MAPPED : MOST_TABLED }) ?? tooLarge };
  // A solution can be cut without a table, though better with one.
  if (job.family && !job.searches && !solver.isQuick?.(board) && job.kind !== "cut") return { answer: tooLarge };
  if (job.kind !== "review") return { answer: runJob(job, { puzzle, board }) };
  review = reviewGame(puzzle, solver, board, job, now);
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
  return message.kind === "resume" ? resumeReview() : begin(message);
}

parentPort?.on("message", (message: ToWorker) => parentPort?.postMessage(reply(message)));
