import { constants, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { cellName } from "../board/cells.ts";
import { reviewGame } from "../play/review.ts";
import { intoMoves, replayMoves } from "../puzzles/moves.ts";
import { openBoard } from "../puzzles/registry/puzzles.ts";
import { createPuzzleSolvers } from "../puzzles/registry/solvers.ts";
import type { Stage } from "../puzzles/solver.ts";
import type { Answer, Job } from "./jobs.ts";
import { tableCacheIn } from "./table-cache.ts";

// On Linux this lowers just this thread, so that a search never takes a core from a move.
try {
  if (process.platform === "linux") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // A sandbox may forbid it.
}

const now = () => performance.now();
const solvers = createPuzzleSolvers(tableCacheIn((workerData as { dataDir?: string }).dataDir), now);

function runJob(job: Job): Answer<Job> {
  const { puzzle, board } = openBoard(job.board);
  const solver = solvers[puzzle.kind];
  if (job.kind === "review") return reviewGame(puzzle, solver, board, job.done, job.budgetMs, now);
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

parentPort?.on("message", (job: Job) => parentPort?.postMessage({ answer: runJob(job) }));
